import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../../course/files/project-root.ts';
import type { Accent } from '../../../course/overlay/accent.ts';
import { Markup } from '../../../publish/pdf/compose/markup.ts';
import { fontFile } from '../../../publish/pdf/print/fonts.ts';

const SHEETS = ['theme/tokens.css', 'theme/cjk.css', 'report.css'];
const FONTS = [
  ['Source Serif 4', 600],
  ['IBM Plex Sans', 400],
  ['IBM Plex Sans', 600],
  ['IBM Plex Mono', 400],
] as const;

function embeddedFont([family, weight]: (typeof FONTS)[number]): string {
  const name = family.toLowerCase().replaceAll(' ', '-');
  const data = readFileSync(
    fontFile(`${name}/files/${name}-latin-${weight}-normal.woff2`),
    'base64',
  );
  return `@font-face { font-family: '${family}'; font-weight: ${weight}; src: url(data:font/woff2;base64,${data}); }`;
}

/** The site's colours and fonts, and the page's own layout. */
export function styles(accent: Accent | undefined): Markup {
  const sheets = SHEETS.map((path) => readFileSync(join(PROJECT_ROOT, 'components', path), 'utf8'));
  if (accent) sheets.push(`:root { --accent: light-dark(${accent.light}, ${accent.dark}); }`);
  return new Markup([...sheets, ...FONTS.map(embeddedFont)].join('\n'));
}
