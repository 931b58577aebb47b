// The table that every benchmark prints: a figure a row, with its target and whether that is met.

export interface Target {
  readonly text: string;
  readonly isMet: (figure: number) => boolean;
}

export interface Figure {
  readonly work: string;
  readonly value: number;
  readonly unit: string;
  /** Digits after the point. Without it, one; or three for a figure below one. */
  readonly digits?: number;
  /** The measurement was cut short, so the true figure is higher. */
  readonly isLowerBound?: boolean;
  readonly target?: Target;
}

export function atMost(limit: number): Target {
  return { text: `at most ${formatNumber(limit)}`, isMet: (figure) => figure <= limit };
}

export function atLeast(limit: number): Target {
  return { text: `at least ${formatNumber(limit)}`, isMet: (figure) => figure >= limit };
}

export function under(limit: number): Target {
  return { text: `under ${formatNumber(limit)}`, isMet: (figure) => figure < limit };
}

export function formatNumber(value: number, digits?: number): string {
  return value.toLocaleString('en', {
    minimumFractionDigits: digits ?? 0,
    maximumFractionDigits: digits ?? 1,
  });
}

export function printHeading(text: string): void {
  console.log(`\n${text}`);
}

export function printFigure({ work, value, unit, digits, isLowerBound, target }: Figure): void {
  const number = formatNumber(value, digits ?? (value < 1 ? 3 : 1));
  const cells = [
    `  ${work}`.padEnd(60),
    (isLowerBound ? `over ${number}` : number).padStart(14),
    unit.padEnd(6),
  ];
  if (target) cells.push(target.text.padEnd(15), target.isMet(value) ? 'met' : 'missed');
  console.log(cells.join(' ').trimEnd());
}
