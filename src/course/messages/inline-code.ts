export interface TextRun {
  readonly text: string;
  readonly style: 'plain' | 'code' | 'label';
}

const LABEL = /^[A-Za-z0-9][\w./-]*=[\w.-]*$/;

/** Code of the form `key=value` is a label, and is drawn as the same chip everywhere. */
export function isLabel(code: string): boolean {
  return LABEL.test(code);
}

/** A browser would break this after any of its hyphens. It is kept short enough for a phone. */
export const FLAG_NAME = /(?<=^|\s)(--?[A-Za-z][\w-]{0,24})/g;

/** Every second part is a flag's name. */
export function splitAtFlags(code: string): string[] {
  return code.split(FLAG_NAME);
}

/** Splits text at backticks, the only markup in messages, questions and definitions. */
export function splitInlineCode(text: string): TextRun[] {
  return text.split(/`([^`]*)`/).map((part, index) => {
    if (index % 2 === 0) return { text: part, style: 'plain' };
    return { text: part, style: isLabel(part) ? 'label' : 'code' };
  });
}
