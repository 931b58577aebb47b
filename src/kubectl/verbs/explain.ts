import type { Command } from '../command.ts';
import { runExplain } from '../explain/explain.ts';

export const explain: Command = {
  summary: "Show a kind's fields and their types",
  usage: 'TYPE[.FIELD...] [--recursive] [--api-version=GROUP/VERSION]',
  takes: 'any',
  flags: ['recursive', 'api-version', 'output'],
  shorthands: { recursive: '' },
  run: runExplain,
};
