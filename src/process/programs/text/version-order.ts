// The order of `sort -V`: runs of digits compare as numbers, and a file's extension counts last.

const PARTS = /(\D*)0*(\d*)/g;
const EXTENSION = /^[A-Za-z~][A-Za-z\d~]*$/;

/** `~` comes before the end of the text, then letters, then all else. */
function rank(character = ''): number {
  if (character === '~') return -1;
  if (character === '') return 0;
  return character.charCodeAt(0) + (/[A-Za-z]/.test(character) ? 0 : 256);
}

function compareRanks(left: string, right: string): number {
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    if (left[at] !== right[at]) return rank(left[at]) - rank(right[at]);
  }
  return 0;
}

function compareParts(left: string, right: string): number {
  const [lefts, rights] = [[...left.matchAll(PARTS)], [...right.matchAll(PARTS)]];
  for (let at = 0; at < Math.max(lefts.length, rights.length); at++) {
    const [, leftText = '', leftDigits = ''] = lefts[at] ?? [];
    const [, rightText = '', rightDigits = ''] = rights[at] ?? [];
    const order =
      compareRanks(leftText, rightText) ||
      leftDigits.length - rightDigits.length ||
      compareRanks(leftDigits, rightDigits);
    if (order !== 0) return order;
  }
  return 0;
}

function withoutExtensions(name: string): string {
  const pieces = name.split('.');
  while (pieces.length > 1 && EXTENSION.test(pieces.at(-1) ?? '')) pieces.pop();
  return pieces.join('.');
}

/** The empty name, `.`, `..` and hidden names come first. */
function groupOf(name: string): number {
  const special = ['', '.', '..'].indexOf(name);
  if (special !== -1) return special;
  return name.startsWith('.') ? 3 : 4;
}

export function compareVersions(left: string, right: string): number {
  return (
    groupOf(left) - groupOf(right) ||
    compareParts(withoutExtensions(left), withoutExtensions(right)) ||
    compareParts(left, right)
  );
}
