// Permission bits, as chmod reads them and ls shows them.

const UMASK = 0o022;
const ALL = 0o7777;
const WHO: Readonly<Record<string, number>> = { u: 0o4700, g: 0o2070, o: 0o1007, a: ALL };
const WHAT: Readonly<Record<string, number>> = {
  r: 0o444,
  w: 0o222,
  x: 0o111,
  s: 0o6000,
  t: 0o1000,
};
const SHIFTS: Readonly<Record<string, number>> = { u: 6, g: 3, o: 0 };
const ACTIONS = /[-+=](?:[ugo]|[rwxXst]*)/g;

export type ModeChange = (mode: number, isFolder: boolean) => number;

function bitsOf(letters: string, table: Readonly<Record<string, number>>): number {
  return Array.from(letters).reduce((bits, letter) => bits | (table[letter] ?? 0), 0);
}

function applyAction(who: number, action: string, mode: number, isFolder: boolean): number {
  const letters = action.slice(1);
  const shift = SHIFTS[letters];
  let bits = shift === undefined ? bitsOf(letters, WHAT) : ((mode >> shift) & 7) * 0o111;
  if (letters.includes('X') && (isFolder || mode & 0o111)) bits |= 0o111;
  bits &= who || ~UMASK;
  if (action.startsWith('+')) return mode | bits;
  if (action.startsWith('-')) return mode & ~bits;
  return (mode & ~(who || ALL)) | bits;
}

/** Reads `644` or `u+x,go-w`. */
export function parseMode(text: string): ModeChange | undefined {
  if (/^0*[0-7]{1,4}$/.test(text)) return () => parseInt(text, 8);
  const steps: [who: number, action: string][] = [];
  for (const clause of text.split(',')) {
    const who = /^[ugoa]*/.exec(clause)?.[0] ?? '';
    const actions = clause.match(ACTIONS) ?? [];
    if (actions.length === 0 || who + actions.join('') !== clause) return undefined;
    const bits = bitsOf(who, WHO);
    for (const action of actions) steps.push([bits, action]);
  }
  return (start, isFolder) =>
    steps.reduce((mode, [who, action]) => applyAction(who, action, mode, isFolder), start);
}

/** Such as `rwxr-xr-x`. */
export function modeLetters(mode: number): string {
  const triples = [2, 1, 0].map((position) => {
    const bits = mode >> (3 * position);
    const hasSpecial = mode & (0o1000 << position);
    const special = position === 0 ? 'Tt' : 'Ss';
    return (
      (bits & 4 ? 'r' : '-') +
      (bits & 2 ? 'w' : '-') +
      (hasSpecial ? special : '-x').charAt(bits & 1)
    );
  });
  return triples.join('');
}

export function withUmask(mode: number): number {
  return mode & 0o777 & ~UMASK;
}
