// What the book cuts from a command's output. Every cut is marked, and no line is ever changed.

/** A line of output, or the number of lines that were cut in its place. */
export type Row = string | number;

/** What Terraform says in the same words on every run. */
const TERRAFORM_BOILERPLATE = [
  /^Terraform used the selected providers[^]*?^Terraform (will perform|planned) the following actions.*/gm,
  /^─+\n+Note: You didn't use the -out option.*\n.*/gm,
  /^Terraform has compared your real infrastructure.*\n.*/gm,
  /^Initializing (provider plugins|the backend).*(\n- .* is built in to Terraform)?/gm,
  /^You may now begin working with Terraform[^]*?remind you to do so if necessary\./gm,
  /^\S+: Refreshing state\.\.\..*/gm,
];

/** The most that a set-up command prints before all but its last line is cut. */
const SETUP_LINES = 8;

export function linesIn(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function boilerplateLines(text: string): Set<number> {
  const numbers = new Set<number>();
  for (const pattern of TERRAFORM_BOILERPLATE) {
    for (const { 0: passage, index } of text.matchAll(pattern)) {
      const first = text.slice(0, index).split('\n').length - 1;
      for (const offset of passage.split('\n').keys()) numbers.add(first + offset);
    }
  }
  return numbers;
}

/** Blank lines beside a cut go with it. A mark would take the room of one line, so one line stays. */
export function cutLines(lines: readonly string[], isCut: (index: number) => boolean): Row[] {
  const rows: Row[] = [];
  let run: number[] = [];
  const endRun = (): void => {
    if (run.length > 1 && run.some(isCut)) rows.push(run.length);
    else rows.push(...run.map((index) => lines[index] ?? ''));
    run = [];
  };
  for (const [index, line] of lines.entries()) {
    if (isCut(index) || line.trim() === '') {
      run.push(index);
    } else {
      endRun();
      rows.push(line);
    }
  }
  endRun();
  return rows;
}

interface Occasion {
  readonly command: string;
  /** A line that holds any of these stays. */
  readonly marks?: readonly string[];
  readonly isSetup?: boolean;
}

export function abridge(text: string, { command, marks = [], isSetup }: Occasion): Row[] {
  const lines = linesIn(text);
  if (!/\bterraform\b/.test(command)) return lines;

  const boilerplate = boilerplateLines(text);
  const isKept = (line: string, index: number): boolean =>
    line.trim() !== '' && !boilerplate.has(index);
  const result = isSetup && lines.length > SETUP_LINES ? lines.findLastIndex(isKept) : 0;
  const isMarked = (index: number): boolean => marks.some((mark) => lines[index]?.includes(mark));
  return cutLines(lines, (index) => (boilerplate.has(index) || index < result) && !isMarked(index));
}
