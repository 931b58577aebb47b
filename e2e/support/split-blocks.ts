import { load } from 'cheerio';
import { composeBook } from '../../src/publish/pdf/compose/compose.ts';
import { printManuscript } from '../../src/publish/pdf/print-book.ts';
import { readBook } from './read-book.ts';

const WHOLE =
  '.box, .asked, .report, .result-note, .diagram, .still-picture, .request-account, .placement-figure, .lab-start';

/**
 * The callouts and pictures that run over the end of a page. Each is covered with a link of its
 * own, which the PDF then has on every page that holds a piece of it.
 */
export async function splitBlocks(site, edition) {
  const manuscript = composeBook(site, { paper: 'a4', answers: true, ...edition });
  const $ = load(manuscript.html);
  const blocks = $(WHOLE)
    .toArray()
    .map((block) => $(block));
  for (const [index, block] of blocks.entries()) {
    block.css('position', 'relative');
    block.append(
      `<a href="https://block.example/${index}" style="position: absolute; inset: 2px"></a>`,
    );
  }
  const { bytes } = await printManuscript(site, { ...manuscript, html: $.html() }, () => {});
  const { pages } = await readBook(bytes);
  return blocks.flatMap((block, index) => {
    const isIts = ({ url }) => url === `https://block.example/${index}`;
    const numbers = pages.filter(({ links }) => links.some(isIts)).map(({ number }) => number);
    return numbers.length === 1
      ? []
      : [`pages ${numbers.join()}: ${block.text().trim().slice(0, 60)}`];
  });
}
