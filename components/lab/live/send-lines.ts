import type { LabController } from '../lab-controller.ts';

/** Types the field's lines into a program. Those that are left when it stops reading come back. */
export async function sendLines(
  field: HTMLTextAreaElement,
  controller: LabController,
): Promise<void> {
  const lines = field.value.split('\n');
  field.value = '';
  let isReading = true;
  while (isReading && lines.length > 0) {
    const view = await controller.send({ type: 'input', text: lines.shift() ?? '' });
    isReading = view?.pause?.kind === 'input';
  }
  if (lines.length > 0) field.value = lines.join('\n') + field.value;
}
