import type { Paper } from '../edition.ts';
import type { Entry } from './part.ts';

/** In millimetres. Both leave a type area 180 wide, so that a line breaks in the same place on either. */
const SHEETS = {
  a4: { size: '210mm 297mm', top: 16, bottom: 19.85, inner: 19, outer: 11 },
  letter: { size: '8.5in 11in', top: 14, bottom: 18, inner: 22, outer: 13.9 },
} satisfies Record<Paper, object>;

function cssString(text: string): string {
  const escaped = text.replace(/["\\<\n]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `);
  return `"${escaped}"`;
}

/** A title may itself start with a digit, so a space would not do between them. */
export function runningFoot({ number, title }: Entry): string {
  return number === undefined ? title : `${number} · ${title}`;
}

export function pageName(partIndex: number): string {
  return `part-${partIndex}`;
}

/** The sheet, mirrored for binding, and a foot for each part. Chromium has no `string-set`. */
export function pageRules(paper: Paper, title: string, parts: readonly Entry[]): string {
  const { size, top, bottom, inner, outer } = SHEETS[paper];
  const feet = parts.map((part, index) => {
    const name = cssString(runningFoot(part));
    return `@page ${pageName(index)}:left {
        @bottom-left { content: counter(page) "    " ${cssString(title)} }
        @bottom-right { content: ${name} }
      }
      @page ${pageName(index)}:right {
        @bottom-left { content: ${cssString(title)} }
        @bottom-right { content: ${name} "    " counter(page) }
      }`;
  });
  return [
    `@page { size: ${size}; margin: ${top}mm ${outer}mm ${bottom}mm ${inner}mm }`,
    `@page :left { margin-left: ${outer}mm; margin-right: ${inner}mm }`,
    ...feet,
  ].join('\n');
}
