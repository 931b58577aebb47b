import { overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';

/**
 * Makes a function through which one output's pieces pass, and that throws once they are too many.
 * A short path can pick the same long value thousands of times.
 */
export function outputLimiter(): (text: string) => string {
  const limit = KUBECTL_LIMITS.templateOutput;
  let length = 0;
  return (text) => {
    length += text.length;
    if (length > limit) throw overLimit('the output', limit, 'characters');
    return text;
  };
}
