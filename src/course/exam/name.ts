export const MAX_NAME_LENGTH = 100;

/**
 * What is left of a name without its spacing, case and Unicode form. It draws a learner's variants,
 * so it is part of the answer file's format.
 */
export function keyOfName(name: string): string {
  const bare = name
    .normalize('NFKC')
    .replace(/[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[‘’ʼ]/g, "'");
  // The round trip folds ß, ς and ı. Turkish İ leaves its dot behind.
  const folded = bare.toLowerCase().toUpperCase().toLowerCase();
  return folded.replaceAll('i\u0307', 'i').normalize('NFKC');
}

export function isName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && /[\p{L}\p{N}]/u.test(keyOfName(name));
}

/** Their letters look alike. */
const SIMILAR_SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u, /\p{Script=Greek}/u];
/** Such as the blank Braille pattern, which prints as a space. */
const SYMBOL = /[\p{So}\p{Cf}\p{Co}\p{Cn}]/u;

/** Whether a name may read as one that it is not, and so draw that learner other variants unseen. */
export function isDisguised(name: string): boolean {
  const mixesScripts = (word: string): boolean =>
    SIMILAR_SCRIPTS.filter((script) => script.test(word)).length > 1;
  return SYMBOL.test(keyOfName(name)) || name.split(/\P{L}+/u).some(mixesScripts);
}
