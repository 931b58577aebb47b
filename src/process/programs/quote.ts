// How GNU's programs show a name in a message.

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\t': '\\t', '\r': '\\r' };

/** For a value that is not a file's name. */
export function quoted(text: string): string {
  return `'${text.replace(/['\\\n\t\r]/g, (found) => ESCAPES[found] ?? `\\${found}`)}'`;
}

/** In a form that could be pasted into the shell. */
export function quotedName(name: string): string {
  if (name.includes("'") && !/["$`\\!]/.test(name)) return `"${name}"`;
  return `'${name.replaceAll("'", "'\\''")}'`;
}

export function quotedIfNeeded(name: string): string {
  return /^$|^[#~]|^[{}]$|[\s!"$&'()*;<=>?[\\^`|]/.test(name) ? quotedName(name) : name;
}
