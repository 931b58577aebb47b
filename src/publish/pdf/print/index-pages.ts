// These run in the page, and tidy the index once its page numbers are known.

/** In a line of the index, each page stands once. Says whether any went. */
export function dropRepeatedPages(): boolean {
  let dropped = false;
  for (const list of document.querySelectorAll('[data-page-list]')) {
    const links = [...list.children];
    for (const link of links) {
      const same = links.filter(({ textContent }) => textContent === link.textContent);
      if (link === (same.find((one) => one.hasAttribute('data-main')) ?? same[0])) continue;
      link.remove();
      dropped = true;
    }
  }
  return dropped;
}

/** The index passes over a word that an author's styles hide. */
export function dropUnprinted(anchors: string[]): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('[data-page-list] > a')) {
    if (!anchors.includes(link.hash.slice(1))) link.remove();
  }
}
