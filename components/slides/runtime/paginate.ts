type Fits<Row> = (page: readonly Row[]) => boolean;

function fill<Row extends { block: unknown }>(
  rows: readonly Row[],
  fits: Fits<Row>,
  longest: number,
): Row[][] {
  const pages: Row[][] = [];
  for (let start = 0; start < rows.length;) {
    let end = start + 1;
    while (end < rows.length && end - start < longest && fits(rows.slice(start, end + 1))) end += 1;
    // A block that would be cut starts the next page instead.
    const blockStart = rows.findIndex(({ block }) => block === rows[end]?.block);
    if (blockStart > start) end = blockStart;
    pages.push(rows.slice(start, end));
    start = end;
  }
  return pages;
}

/** Divides rows into few pages of similar length. A row that fits no page has one to itself. */
export function paginate<Row extends { block: unknown }>(
  rows: readonly Row[],
  fits: Fits<Row>,
): (readonly Row[])[] {
  if (rows.length === 0 || fits(rows)) return [rows];
  const full = fill(rows, fits, Infinity);
  for (let longest = Math.ceil(rows.length / full.length); longest < rows.length; longest += 1) {
    const even = fill(rows, fits, longest);
    if (even.length <= full.length) return even;
  }
  return full;
}
