import { PDFDict, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { getDocumentProxy } from 'unpdf';

export const MM = 72 / 25.4;

/** Text is compared without white space, which depends on where lines break. */
export function squeeze(text) {
  return text.replace(/[\s`]+/g, '');
}

function linesOf(items) {
  const lines = [];
  for (const item of items.toSorted((upper, lower) => lower.y - upper.y)) {
    const line = lines.at(-1);
    if (line && line.y - item.y < 4) line.items.push(item);
    else lines.push({ y: item.y, items: [item] });
  }
  return lines.map(({ items: unordered }) => {
    const words = unordered.toSorted((left, right) => left.x - right.x);
    const size = Math.max(...words.map((word) => word.size));
    return { words, size, y: words[0].y, text: words.map(({ text }) => text).join(' ') };
  });
}

async function readPage(pdf, number, pageOf) {
  const page = await pdf.getPage(number);
  const [, , width, height] = page.view;
  const content = await page.getTextContent({ disableNormalization: true });
  const items = content.items
    .filter(({ str }) => str.trim() !== '')
    .map(({ str, transform: [size, , , , x, y], width }) => ({ text: str, size, x, y, width }));
  const foot = items.filter(({ y }) => y < 15 * MM).toSorted((left, right) => left.x - right.x);
  const body = items.filter((item) => !foot.includes(item));
  const joined = (some) => squeeze(some.map(({ text }) => text).join(''));

  const links = [];
  for (const { dest, url, rect } of await page.getAnnotations()) {
    const [left, bottom, right, top] = rect;
    const under = body.filter(
      ({ x, y, width }) => y > bottom && y < top && x < right - 1 && x + width > left + 1,
    );
    links.push({ dest, url, to: dest && (await pageOf(dest)), text: joined(under) });
  }
  const texts = { foot: joined(foot), text: joined(body) };
  return { number, width, height, items, body, lines: linesOf(body), links, ...texts };
}

/** What the file holds, beneath what a viewer shows. */
async function readObjects(bytes) {
  const { context } = await PDFDocument.load(bytes, { parseSpeed: Infinity });
  const dictionaries = context
    .enumerateIndirectObjects()
    .map(([, object]) => (object instanceof PDFRawStream ? object.dict : object))
    .filter((object) => object instanceof PDFDict);
  const valuesOf = (key) =>
    dictionaries.flatMap((dictionary) => dictionary.get(PDFName.of(key))?.decodeText?.() ?? []);
  return {
    fonts: [...new Set(valuesOf('FontName').map((name) => name.replace(/^\w+\+/, '')))],
    subtypes: new Set(valuesOf('Subtype')),
    tags: new Set(valuesOf('S')),
    alternatives: valuesOf('Alt'),
  };
}

/** Reads a book back with PDF.js, which had no part in making it. */
export async function readBook(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  async function pageOf(dest) {
    const place = typeof dest === 'string' ? await pdf.getDestination(dest) : dest;
    return place ? (await pdf.getPageIndex(place[0])) + 1 : undefined;
  }
  async function bookmarksOf(items, level = 0) {
    const read = async ({ title, dest, items: below }) => [
      { title, level, to: await pageOf(dest) },
      ...(await bookmarksOf(below, level + 1)),
    ];
    return (await Promise.all(items.map(read))).flat();
  }

  const pages = [];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    pages.push(await readPage(pdf, number, pageOf));
  }
  const { info } = await pdf.getMetadata();
  return {
    ...(await readObjects(bytes)),
    size: bytes.length,
    title: info.Title,
    language: info.Language,
    created: info.CreationDate,
    bookmarks: await bookmarksOf(await pdf.getOutline()),
    pages,
    text: pages.map(({ text }) => text).join(''),
    /** The numbers of the pages on which some text stands. */
    find: (text) =>
      pages.filter((page) => page.text.includes(squeeze(text))).map(({ number }) => number),
    /** The colours that a page fills shapes and text with, as `#rrggbb`. */
    async coloursOn(number) {
      const { argsArray } = await (await pdf.getPage(number)).getOperatorList();
      return argsArray.flatMap((args) => (/^#\w{6}$/.test(args?.[0]) ? args[0] : []));
    },
  };
}
