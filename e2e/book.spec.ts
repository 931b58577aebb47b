import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { allChapters, resolveCourse } from '../src/course/course.ts';
import { listFiles } from '../src/course/files/list-files.ts';
import { readCatalogue } from '../src/course/messages/read-catalogue.ts';
import { PAPER_FLAG, PAPER_FOLDER } from '../src/course/paper/entry.ts';
import { withSite } from '../src/publish/build-site.ts';
import { bookPath, PAPERS, printedPages } from '../src/publish/pdf/edition.ts';
import { serveSite } from '../src/publish/serve.ts';
import {
  expectAnswersOnlyInKey,
  expectIncidentsAnsweredInKey,
  expectNoControls,
  expectNothingTwice,
  expectTrueIndex,
  expectWholeLabs,
  expectWideTableWhole,
  questionsOf,
} from './support/complete-book.ts';
import { print } from './support/print.ts';
import { readBook, squeeze } from './support/read-book.ts';
import { splitBlocks } from './support/split-blocks.ts';
import { expect, test } from './support/test.ts';
import { expectWellSet } from './support/well-set.ts';

const course = resolveCourse('.');
const flags = [PAPER_FLAG, 'no-slides'];

function matchbook(...args) {
  const env = { ...process.env, SOURCE_DATE_EPOCH: '1700000000' };
  return spawnSync(process.execPath, ['src/cli/main.ts', ...args], { encoding: 'utf8', env });
}

test('a chapter prints as a book, with its labs whole and its answers at the back', async () => {
  test.slow();
  const book = await withSite({ overlay: 'e2e/fixtures/book-chapter', flags }, (site) => {
    expect(listFiles(site.folder).filter((file) => file.includes(PAPER_FOLDER))).toEqual([]);
    return print(site, { locale: 'en', chapter: 'membership' });
  });

  expectWellSet(book, 'a4');
  expect(book).toMatchObject({ title: 'Matchbook: One Pod, two selectors', language: 'en' });
  expectAnswersOnlyInKey(book, questionsOf('membership'));
  await expectWholeLabs(book, 'membership');
  const [comparison] = /BesideaReplicaSet.*?Inbothlabs/.exec(book.text);
  expect(comparison).toContain('pod-template-hash=');
  await expectNothingTwice(book, 'membership', comparison);
  expectWideTableWhole(book);
  expectNoControls(book);
  expect(book.find('compared in full with a recording')).toHaveLength(1);
  expect(book.find('checked A').length).toBeGreaterThan(5);
  expect(book.text).toContain(squeeze('ReplicaSet web has 2, wants 2'));
  expect(book.alternatives.join()).toContain('The order in which Pods are deleted');

  const pageOf = (name) => book.bookmarks.find(({ title }) => title === name).to;
  expect(book.find('The same controller applied the same rules')[0]).toBeGreaterThanOrEqual(
    pageOf('Answers'),
  );
  const links = book.pages.flatMap((page) => page.links);
  expect(links.find(({ dest }) => dest === 'glossary--term-adoption').to).toBe(pageOf('Glossary'));
  expect(book.find('whether or not it created')).toContain(pageOf('Glossary'));
  expect(book.find('NXDOMAIN')).toEqual([]);
});

test('a site built without --pdf links to no book', async ({ page }) => {
  await page.goto('en/membership/');
  await expect(page.locator('a[href$=".pdf"]')).toHaveCount(0);
});

test.describe('@release', () => {
  test.describe.configure({ timeout: 1_800_000 });

  test('build --pdf puts every book in the site, and links to it', async ({ page }, info) => {
    const out = info.outputPath('site');
    const run = matchbook('build', '--pdf', '--out', out, '--base', '/training/k8s');
    expect(run.status, run.stderr).toBe(0);

    const { server, address } = await serveSite(out, 0, '/training/k8s/');
    try {
      for (const { locale } of course.languages) {
        await page.goto(`${address}${locale}/membership/`);
        const links = await page
          .locator('a[href$=".pdf"]')
          .evaluateAll((all) => all.map((a) => a.href));
        expect(links).toEqual(PAPERS.map((paper) => address + bookPath(locale, paper)));
        for (const link of links) await expect(await page.request.head(link)).toBeOK();
      }
    } finally {
      server.close();
    }

    for (const { locale, tag } of course.languages) {
      for (const paper of PAPERS) {
        await test.step(bookPath(locale, paper), async () => {
          const book = await readBook(readFileSync(join(out, bookPath(locale, paper))));
          expectWellSet(book, paper);
          expect(book).toMatchObject({ title: course.title, language: tag });
          const numbered = book.bookmarks.filter(({ title }) => /^\d+ {2}/.test(title));
          expect(numbered).toHaveLength(printedPages(course).length);
          const titles = book.bookmarks
            .filter(({ level }) => level === 0)
            .map(({ title }) => title);
          expect(titles[titles.indexOf(numbered[course.chapters.length].title) - 1]).toBe(
            course.parts[1].name[locale],
          );
          expectWideTableWhole(book);
          expectNoControls(book, locale);
          expectTrueIndex(book, readCatalogue(locale).messages['book.index']);
          const questions = allChapters(course).flatMap((chapter) => questionsOf(chapter, locale));
          const keyTitle = readCatalogue(locale).messages['book.answers'];
          expectAnswersOnlyInKey(book, questions, keyTitle);
          expectIncidentsAnsweredInKey(book, locale, keyTitle);
          for (const chapter of allChapters(course)) await expectWholeLabs(book, chapter);
        });
      }
    }
  });

  test('the core course is a short book, with no boilerplate and nothing split', async () => {
    const choice = { overlay: 'e2e/fixtures/book-core', languages: ['en', 'ja'], flags };
    await withSite(choice, async (site) => {
      const book = await print(site, { locale: 'en' });
      expectWellSet(book, 'a4');
      expect(book.pages.length).toBeLessThanOrEqual(125);
      expect(book.text).not.toMatch(/Terraformusedtheselected|-outoption|Refreshingstate/);
      expect(book.find('lines cut').length).toBeGreaterThan(2);
      expect(expectTrueIndex(book, 'Index')).toMatch(/Adoption\d.*Finalizer\d.*Zone/);
      expectNoControls(book);
      for (const chapter of site.course.chapters) await expectWholeLabs(book, chapter);
      for (const locale of choice.languages)
        expect(await splitBlocks(site, { locale })).toEqual([]);
    });
  });

  test('matchbook pdf takes its options, and shows its progress', async () => {
    const out = test.info().outputPath('new folder/book.pdf');
    const options = ['--lang', 'en', '--paper', 'letter', '--chapter', 'coredns', '--no-answers'];
    const { status, stdout, stderr } = matchbook('pdf', ...options, '--out', out);
    expect(status, stderr).toBe(0);
    expect(stderr).toMatch(/Building the site…[^]*Printing, pass 2…/);

    const book = await readBook(readFileSync(out));
    expect(stdout).toContain(`${book.pages.length} pages`);
    expectWellSet(book, 'letter');
    await expectWholeLabs(book, 'coredns');
    expect(book.text).not.toMatch(/Answeronpage/);
    expect(book.find('gave the final answer for a name')).toEqual([]);
    expect(book.find('corp.example:53 {')).toHaveLength(1);
    expect(book.find(`Matchbook ${manifest.version} · November 14, 2023`)).toEqual([1]);
    expect(book.created).toMatch(/^D:20231114221320/);
  });
});
