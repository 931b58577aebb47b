// Which commands and fields go into the index, and under which heading a word is filed.

const WITH_VERBS =
  /^(kubectl (?:rollout |set |auth |config )?|terraform (?:state )?)([a-z][a-z-]+)/;
const PROGRAMS = /^(curl|dig|getent|jq|nslookup|wget)(?= |$)/;

/** The commands that a line runs, each with its verb. */
export function commandsIn(line: string): string[] {
  return line.split(/[|;&\n]|\$\(| -- |\bdo /).flatMap((part) => {
    const words = part.trim().replace(/^kubectl (-n|--namespace) \S+/, 'kubectl');
    return (WITH_VERBS.exec(words) ?? PROGRAMS.exec(words))?.[0] ?? [];
  });
}

const FIELD_PATH = /^\.?(?:spec|metadata|status)\.(?:[\w[\]*]+\.)*([a-z][A-Za-z]+)$/;
const FIELD_NAME = /^(?:[a-z]+\.)*([a-z]+(?:[A-Z]+[a-z]*)+)$|^([a-z]+(?:_[a-z]+)+)$/;

/** The field that inline code names. A plain word such as `web` cannot be told from a value. */
export function fieldIn(code: string): string | undefined {
  const [name = ''] = code.split(/: | = /);
  const match = FIELD_PATH.exec(name) ?? FIELD_NAME.exec(name);
  return match?.[1] ?? match?.[2];
}

const KANA_ROWS = Array.from('あかさたなはまやらわ');
const LATIN = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
/** The first character under each initial, in the order of pinyin. */
const PINYIN_STARTS = Array.from('吖八嚓咑妸发旮哈丌咔垃呣拏喔妑七呥仨他屲夕丫帀');
const PINYIN_INITIALS = Array.from('ABCDEFGHJKLMNOPQRSTWXYZ');

/** A letter, or a row of the kana. It is empty for a word that has neither, such as bare kanji. */
export function headingOf(reading: string, locale: string): string {
  const { compare } = new Intl.Collator(locale, { sensitivity: 'base' });
  const lastOf = (starts: readonly string[]): number =>
    starts.findLastIndex((start) => compare(start, reading) <= 0);
  if (/^\p{sc=Latin}/u.test(reading)) return LATIN[lastOf(LATIN)] ?? '';
  if (/^[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(reading)) return KANA_ROWS[lastOf(KANA_ROWS)] ?? '';
  const isPinyin = locale.startsWith('zh') && /^\p{sc=Han}/u.test(reading);
  return isPinyin ? (PINYIN_INITIALS[lastOf(PINYIN_STARTS)] ?? '') : '';
}
