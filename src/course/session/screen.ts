// What a terminal shows of a command's output.

import stripAnsi from 'strip-ansi';
import { CLEAR_SCREEN, CLEAR_SCROLLBACK, type OutputChunk } from '../../process/terminal.ts';
import { joined } from './exchange.ts';

const MAX_LINES_SHOWN = 1_200;
const CONTROL_CHARACTERS = /(?![\t\r])\p{Cc}/gu;

export interface Screen {
  /** Each chunk is made of whole lines. */
  readonly output: readonly OutputChunk[];
  readonly linesCut: number;
  /** `screen`: it draws over its own output, as `watch` does. `all`: earlier commands go too. */
  readonly clears: 'screen' | 'all' | undefined;
}

function sinceLastClear(output: readonly OutputChunk[]): readonly OutputChunk[] {
  const index = output.findLastIndex(({ text }) => text.includes(CLEAR_SCREEN));
  const chunk = output[index];
  if (!chunk) return output;
  const text = chunk.text.slice(chunk.text.lastIndexOf(CLEAR_SCREEN));
  return [{ ...chunk, text }, ...output.slice(index + 1)];
}

/** A line that two streams share, such as a prompt and its answer, goes to the one that began it. */
function linesOf(output: readonly OutputChunk[]): OutputChunk[] {
  const lines: OutputChunk[] = [];
  let open: OutputChunk | undefined;
  for (const { stream, text } of output) {
    for (const [index, part] of stripAnsi(text).split('\n').entries()) {
      if (index > 0) {
        lines.push(open ?? { stream, text: '' });
        open = undefined;
      }
      if (part !== '') open = { stream: open?.stream ?? stream, text: (open?.text ?? '') + part };
    }
  }
  return open ? [...lines, open] : lines;
}

/** After a carriage return, text is written over the start of the line. */
function printable(line: string): string {
  const parts = line.replace(CONTROL_CHARACTERS, '').split('\r');
  return parts.reduce((under, over) => over + under.slice(over.length));
}

/** Each stream is counted apart, so that a long table never hides an error. */
function firstOf(lines: readonly OutputChunk[]): OutputChunk[] {
  const counts = { stdout: 0, stderr: 0 };
  return lines.filter(({ stream }) => (counts[stream] += 1) <= MAX_LINES_SHOWN);
}

function clearsOf(output: readonly OutputChunk[]): Screen['clears'] {
  if (output.some(({ text }) => text.includes(CLEAR_SCROLLBACK))) return 'all';
  return output.some(({ text }) => text.includes(CLEAR_SCREEN)) ? 'screen' : undefined;
}

/** @param keepsNewest Which end of a long output is shown. */
export function screenOf(output: readonly OutputChunk[], keepsNewest: boolean): Screen {
  const lines = linesOf(sinceLastClear(output));
  const shown = keepsNewest ? firstOf(lines.toReversed()).reverse() : firstOf(lines);
  const printed = shown.map(({ stream, text }) => ({ stream, text: `${printable(text)}\n` }));
  return {
    output: joined(printed),
    linesCut: lines.length - shown.length,
    clears: clearsOf(output),
  };
}
