import { characterWidth } from '../../../text/character-width.ts';
import { notModelled } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import { command, type CommandSpec } from '../command.ts';
import { forEachInput, LINE_COST, linesOf } from '../inputs.ts';

const COLUMN: CommandSpec = {
  operands: '-t [FILE]...',
  about: 'Lines up the fields of its input as a table.',
  letters: 'o:s:t',
  names: { 'output-separator': 'o', separator: 's', table: 't' },
  others: 'cdeEhHiJlLnNOprRTVWx',
};

function widthOf(text: string): number {
  return Array.from(text).reduce((width, character) => width + characterWidth(character), 0);
}

function cellsOf(line: string, separators: string | undefined): string[] {
  if (separators === undefined) return line.match(/[^ \t]+/g) ?? [];
  const escaped = separators.replace(/[-\\\]^]/g, '\\$&');
  return line.split(new RegExp(`[${escaped}]`, 'u'));
}

export const column = command(COLUMN, function* (process, { given, operands, value }) {
  if (!given.has('t')) throw notModelled('column without -t', '');
  const rows: string[][] = [];
  const widths: number[] = [];
  const allRead = yield* forEachInput(process, operands, ({ text }) => {
    for (const line of linesOf(text)) {
      process.spend(WORK_COSTS.item + line.length * LINE_COST);
      if (line.trim() === '') continue;
      const cells = cellsOf(line, value('s'));
      for (const [at, cell] of cells.entries())
        widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
      rows.push(cells);
    }
  });

  const gap = value('o') ?? '  ';
  for (const cells of rows) {
    process.spend(widths.length * LINE_COST);
    let line = '';
    for (const [at, width] of widths.entries()) {
      const cell = cells[at] ?? '';
      const isLast = at === widths.length - 1;
      line = joinWithinLimit(line, isLast ? cell : cell + ' '.repeat(width - widthOf(cell)) + gap);
    }
    process.out(`${line}\n`);
    yield* process.pace();
  }
  return allRead ? 0 : 1;
});
