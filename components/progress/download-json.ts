/** Saves a file whose name ends in the reader's own. */
export function downloadJson(stem: string, reader: string, data: object): void {
  const signature = reader.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const link = document.createElement('a');
  link.download = `${[stem, ...signature].join('-')}.json`;
  link.href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: 'application/json' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
