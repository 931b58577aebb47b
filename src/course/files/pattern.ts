import { z } from 'zod';

function isPattern(source: string): boolean {
  try {
    new RegExp(source);
    return true;
  } catch {
    return false;
  }
}

/** A regular expression that an author writes. */
export const patternSchema = z.string().refine(isPattern, 'not a valid regular expression');
