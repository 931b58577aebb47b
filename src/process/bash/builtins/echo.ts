import type { Builtin } from './builtin.ts';
import { unescape } from './escapes.ts';

const echo: Builtin = ({ bash, args }) => {
  const firstWord = args.findIndex((argument) => !/^-[neE]+$/.test(argument));
  const optionCount = firstWord === -1 ? args.length : firstWord;
  const options = args.slice(0, optionCount).join('');
  const line = args.slice(optionCount).join(' ');
  const hasEscapes = options.lastIndexOf('e') > options.lastIndexOf('E');
  const { text, isCut } = hasEscapes ? unescape(line, 'echo') : { text: line, isCut: false };
  bash.process.out(isCut || options.includes('n') ? text : `${text}\n`);
  return 0;
};

export const BUILTINS = { echo };
