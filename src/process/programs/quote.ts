// How GNU's programs show a name in a message.

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\t': '\\t', '\r': '\\r' };

/** For a value that is not a file's name. */
export function quoted(text: string): string {
  return `'${text.replace(/['\\\n\t\r]/g, (found) => ESCAPES[found] ?? `\\${found}`)}'`;
}

/** In a form that could be pasted into the shell. */
export function quotedName(name: string): string {
  if (name.includes("'") && !/["$`\\!\n\t\r]/.test(name)) return `"${name}"`;
  const withQuotes = name.replaceAll("'", "'\\''");
  const text = `'${withQuotes.replace(/[\n\t\r]+/g, (found) => `'$${quoted(found)}'`)}'`;
  return /[\n\t\r]$/.test(name) ? text.slice(0, -2) : text;
}

export function quotedIfNeeded(name: string): string {
  return /^$|^[#~]|^[{}]$|[\s!"$&'()*;<=>?[\\^`|]/.test(name) ? quotedName(name) : name;
}
