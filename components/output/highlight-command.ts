import { codeToHtml } from 'shiki';
import { FLAG_NAME } from '../../src/course/messages/inline-code.ts';
import { CODE_THEMES } from '../../src/publish/code-theme.ts';

/** A command line as coloured HTML, in which no line ends within a flag's name. */
export function highlightCommand(line: string): Promise<string> {
  const decorations = [...line.matchAll(FLAG_NAME)].map(({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
    properties: { class: 'flag' },
  }));
  return codeToHtml(line, {
    lang: 'shellscript',
    themes: CODE_THEMES,
    defaultColor: 'light-dark()',
    structure: 'inline',
    decorations,
  });
}
