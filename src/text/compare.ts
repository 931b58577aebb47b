/** Orders text by code unit, as Go does for ASCII, whatever the host's locale. */
export function compareText(left: string, right: string): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
