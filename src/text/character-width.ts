import { eastAsianWidth } from 'get-east-asian-width';

/** The columns that one code point takes in a terminal or in a listing. */
export function characterWidth(character: string): number {
  return /\p{M}/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
}
