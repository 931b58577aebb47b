/** Someone's text, with nothing that could move a cursor, start a row or reverse what follows it. */
export function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, (gap) => (gap === '\u3000' ? gap : ' '))
    .trim();
}
