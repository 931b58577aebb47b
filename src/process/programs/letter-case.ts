/** Changes one character at a time, as the C library does, so `ß` does not become `SS`. */
export function inCase(text: string, letterCase: 'upper' | 'lower'): string {
  return text.replace(/[ -~]+|./gsu, (part) => {
    const changed = letterCase === 'upper' ? part.toUpperCase() : part.toLowerCase();
    return changed.length === part.length ? changed : part;
  });
}
