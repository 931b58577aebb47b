import { notModelled, ProgramError } from '../../errors.ts';
import { command, wholeNumber, type CommandSpec } from '../command.ts';
import { checkedWidth, filterLines } from '../inputs.ts';
import { quoted } from '../quote.ts';

const NL: CommandSpec = {
  operands: '[FILE]...',
  about: 'Numbers the lines that are not empty, or with -b a all of them.',
  letters: 'b:i:n:s:v:w:',
  names: {
    'body-numbering': 'b',
    'line-increment': 'i',
    'number-format': 'n',
    'number-separator': 's',
    'starting-line-number': 'v',
    'number-width': 'w',
  },
  others: 'dfhlp',
};
/** The lines that start a footer, a body and a header. */
const SECTIONS = ['\\:', '\\:\\:', '\\:\\:\\:'];

export const nl = command(NL, (process, { operands, value, misuse }) => {
  const [style, format, separator] = [value('b') ?? 't', value('n') ?? 'rn', value('s') ?? '\t'];
  if (style.startsWith('p')) throw notModelled('nl -b p', 'The styles a, t and n are.');
  if (!/^[atn]/.test(style)) throw misuse(`invalid body numbering style: ${quoted(style)}`);
  if (!['ln', 'rn', 'rz'].includes(format))
    throw misuse(`invalid line numbering format: ${quoted(format)}`);
  if (/^-\d/.test(value('v') ?? '') || /^-\d/.test(value('i') ?? ''))
    throw notModelled('a negative number in nl', '');
  const width = checkedWidth(wholeNumber(value('w') ?? '6', 'nl: invalid line number field width'));
  if (width === 0) {
    throw new ProgramError(
      "nl: invalid line number field width: '0': Numerical result out of range",
      1,
    );
  }
  const step = wholeNumber(value('i') ?? '1', 'nl: invalid line number increment');
  const first = wholeNumber(value('v') ?? '1', 'nl: invalid starting line number');

  let [number, isInBody] = [first, true];
  return filterLines(process, operands, (line) => {
    if (SECTIONS.includes(line)) {
      [number, isInBody] = [first, line === SECTIONS[1]];
      return '\n';
    }
    const isNumbered =
      isInBody && (style.startsWith('a') || (style.startsWith('t') && line !== ''));
    if (!isNumbered) return `${' '.repeat(width + separator.length)}${line}\n`;
    const digits = String(number);
    number += step;
    const padded =
      format === 'ln' ? digits.padEnd(width) : digits.padStart(width, format === 'rz' ? '0' : ' ');
    return `${padded}${separator}${line}\n`;
  });
});
