// Finds where one YAML document ends.

import { InputError } from '../input-error.ts';
import type { Cursor } from './cursor.ts';
import { chatterIn, isFence, isField, isSeparator, keyIn } from './line-kinds.ts';
import type { Receiver } from './receiver.ts';
import { YamlSplitter } from './yaml-splitter.ts';

/** Text from a web page has no-break spaces, and joined files keep their byte order marks. */
function tidy(line: string): string {
  if (!/[\u00a0\ufeff]/.test(line)) return line;
  return line.replace('\ufeff', '').replaceAll('\u00a0', ' ');
}

export async function readYamlDocument(cursor: Cursor, receiver: Receiver): Promise<void> {
  const splitter = new YamlSplitter(receiver, { file: cursor.file, line: cursor.line });
  const opening = tidy((await cursor.peekLine()) ?? '');
  // A document that was copied out of a larger text may be indented as a whole.
  const margin = opening.search(/[^ ]/);
  const firstKey = keyIn(opening.slice(margin));
  const firstLine = cursor.line;
  let hasKind = false;
  /** Until then, a key that comes again is only repeated. */
  let hasBody = false;

  for (;;) {
    const raw = cursor.heldLine() ?? (await cursor.peekLine());
    if (raw === undefined) break;
    let line = tidy(raw);
    let indent = line.search(/\S/);
    if (line[indent] === '#') indent = -1;

    if (indent >= 0 && indent <= margin && cursor.line > firstLine) {
      const content = line.slice(indent);
      const chatter = chatterIn(content);
      if (isSeparator(content) || isFence(content) || chatter === 'prompt') break;
      if (firstKey !== undefined && content === '{') break;
      const key = keyIn(content);
      if (hasKind && hasBody && key !== undefined && (key === firstKey || key === 'kind')) {
        receiver.notes.add('missing-separator', cursor.place);
        break;
      }
      if (chatter) {
        const reason = chatter === 'error' ? 'kubectl-error' : 'lines-skipped';
        receiver.notes.add(reason, cursor.place, { count: 1 });
        [line, indent] = ['', -1];
      } else if (indent < margin) {
        if (hasKind && hasBody && !isField(line)) break;
        throw new InputError('bad-yaml', cursor.place, { cause: 'bad indentation' });
      }
    }
    const topKey = indent === margin ? keyIn(line.slice(margin)) : undefined;
    hasKind ||= topKey === 'kind';
    hasBody ||= topKey === 'metadata' || topKey === 'items';
    splitter.add(indent < 0 ? line : line.slice(margin), indent - margin);
    cursor.passLine(raw);
  }
  splitter.end();
}
