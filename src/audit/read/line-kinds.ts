// Tells the lines that people paste along with their data from the data itself.

/** Enough of a line to tell what it is. It also bounds the work of these patterns. */
export const TELLING_LENGTH = 300;

const PROMPT = /^(?:[$%>❯➜λ]|PS [^>]*>|[A-Z]:\\[^>]*>|(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+\b.*?[$#%])/;
const WARNING = /^(?:(?:[Ww]arning|WARNING): |[IW]\d{4} \d\d:|\w+\.go:\d+: |No resources found)/;
const ERROR = /^(?:Error from server|(?:error|Error): |E\d{4} \d\d:)/;

export type Chatter = 'prompt' | 'warning' | 'error';

/** What a terminal shows around a program's output, or in the middle of it. */
export function chatterIn(line: string): Chatter | undefined {
  const start = line.slice(0, TELLING_LENGTH);
  if (ERROR.test(start)) return 'error';
  if (WARNING.test(start)) return 'warning';
  return PROMPT.test(start) ? 'prompt' : undefined;
}

export function isFence(line: string): boolean {
  return line.startsWith('```') || line.startsWith('~~~');
}

export function isSeparator(line: string): boolean {
  return /^(?:---|\.\.\.)(?:\s|$)/.test(line);
}

/** The head of what `kubectl get` or `kubectl describe` prints by default. */
export function isTableHead(line: string): boolean {
  return /^(?:(?:NAMESPACE|NAME)(?:\s+[A-Z][A-Z()/-]+)+\s*$|Name: {2,}\S)/.test(line);
}

export function opensJson(text: string): boolean {
  return /^(?:\[\s*)?\{\s*(?:["}]|$)|^\[\s*(?:\]|$)/.test(text);
}

/** The key that a line of a YAML mapping starts with. */
export function keyIn(line: string): string | undefined {
  return /^(["']?)([\w./<-]+)\1[ \t]*:(?:\s|$)/.exec(line)?.[2];
}

export function isListItem(line: string): boolean {
  return line === '-' || line.startsWith('- ');
}

/** Kubernetes' fields start with a small letter, and a sentence with a capital. */
export function isField(line: string): boolean {
  return /^[\s-]*["']?[a-z][\w./-]*["']?[ \t]*:(?:\s|$)/.test(line.slice(0, TELLING_LENGTH));
}

/** How many lines come before the sentences that follow the last field, if any do. */
export function linesBeforeProse(lines: readonly string[]): number | undefined {
  const lastField = lines.findLastIndex(isField);
  const start = lines.findIndex((line, at) => at > lastField && /^[^\s#{}[\]-]/.test(line));
  // One small word is more likely a field that has lost its colon, or the place of a cut.
  const isProse =
    lastField >= 0 && start >= 0 && !/^[a-z]\w*(?::\S*)?\s*$/.test(lines[start] ?? '');
  return isProse ? start : undefined;
}

export function opensYaml(line: string): boolean {
  return (
    keyIn(line) !== undefined || isListItem(line) || /^(?:\{|\[\s*(?:\{|$)|[&!]\S+$)/.test(line)
  );
}
