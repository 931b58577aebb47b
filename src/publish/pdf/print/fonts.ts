import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { useBookPackage } from '../../../../bin/setup/book-packages.mjs';

const LATIN_FONTS = ['iosevka/400.css', 'iosevka/600.css', 'ibm-plex-sans/latin-400-italic.css'];
const WEIGHTS = [400, 600];
/** By locale. Static weights embed as TrueType. A variable font would become Type 3, and far larger. */
export const CJK_FAMILIES = new Map([
  ['ja', 'noto-sans-jp'],
  ['zh-cn', 'noto-sans-sc'],
]);
const CJK_CHARACTER = /[\p{sc=Han}\u3000-\u30ff\uff00-\uffef]/gu;

/** The path beneath which the book asks for files of the font packages. */
export const FONT_PATH = '/@fontsource/';

export function fontFile(path: string): string {
  return fileURLToPath(import.meta.resolve(`@fontsource/${path}`));
}

function fontFaces(path: string): string {
  const [family = ''] = path.split('/');
  return readFileSync(fontFile(path), 'utf8').replaceAll('url(./', `url(${FONT_PATH}${family}/`);
}

function notCoveredBy(faces: string, characters: readonly string[]): string[] {
  const ranges = Array.from(
    faces.matchAll(/U\+(\w+)(?:-(\w+))?/g),
    ([, first = '', last = first]) => `\\u{${first}}-\\u{${last}}`,
  );
  const covered = new RegExp(`[${ranges.join('')}]`, 'u');
  return characters.filter((character) => !covered.test(character));
}

/**
 * The `@font-face` rules for a text. A Noto font is a large download, so that of another language is
 * used only for characters that the others lack, such as a Japanese name in an English book.
 */
export function fontFacesFor(text: string, languageTag: string): string {
  const own = CJK_FAMILIES.get(languageTag.toLowerCase());
  const families = [...CJK_FAMILIES.values()].sort((a, b) => Number(b === own) - Number(a === own));
  const sheets = LATIN_FONTS.map(fontFaces);
  let lacking = [...new Set(text.match(CJK_CHARACTER))];
  for (const family of families) {
    if (lacking.length === 0) break;
    useBookPackage(`@fontsource/${family}`);
    const faces = WEIGHTS.map((weight) => fontFaces(`${family}/${weight}.css`)).join('\n');
    sheets.push(faces);
    lacking = notCoveredBy(faces, lacking);
  }
  return sheets.join('\n');
}
