export function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** As `set -x` shows a word: in quotes only if it needs them. */
export function quoteWord(text: string, empty = "''"): string {
  if (text === '') return empty;
  return /[\s'"\\|&;()<>!{}*[\]?^$`]|^[#~]/.test(text) ? singleQuoted(text) : text;
}

const CONTROL_NAMES = new Map(Object.entries({ '\n': 'n', '\t': 't', '\r': 'r', '\x1b': 'E' }));

/** `$'…'`, for text with control characters. Other text gives nothing. */
export function dollarQuoted(text: string): string | undefined {
  if (!/\p{Cc}/u.test(text)) return undefined;
  const escaped = text.replace(/[\\']/g, '\\$&').replace(/\p{Cc}/gu, (control) => {
    return `\\${CONTROL_NAMES.get(control) ?? control.charCodeAt(0).toString(8).padStart(3, '0')}`;
  });
  return `$'${escaped}'`;
}
