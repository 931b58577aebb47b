import type { MessageKey } from './keys.ts';

export type MessageValues = Readonly<Record<string, string | number>>;

/** Messages in one language. Plain data, so that an island can take it as a prop. */
export interface Catalogue {
  readonly locale: string;
  readonly messages: Readonly<Record<string, string>>;
}

export type Translate<Key extends string = MessageKey> = (
  key: Key,
  values?: MessageValues,
) => string;

/**
 * Fills `{name}` placeholders. A message with plural forms has the keys `key_one` and `key_other`,
 * and is chosen by the value named `count`.
 */
export function translator<Key extends string = MessageKey>(catalogue: Catalogue): Translate<Key> {
  const { locale, messages } = catalogue;
  let plurals: Intl.PluralRules | undefined;

  return (key, values = {}) => {
    // Made on first need: islands make a translator each time they draw, and this is slow.
    const form =
      values.count === undefined
        ? 'other'
        : (plurals ??= new Intl.PluralRules(locale)).select(Number(values.count));
    const message = messages[`${key}_${form}`] ?? messages[`${key}_other`] ?? messages[key];
    if (message === undefined) throw new Error(`no message "${key}" in ${locale}`);
    return message.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : placeholder,
    );
  };
}

/** Joins items with the language's own commas. */
export function listIn(locale: string, items: readonly string[]): string {
  return new Intl.ListFormat(locale, { style: 'narrow' }).format(items);
}

/** Keeps the messages under some prefixes, so that an island carries only its own. */
export function narrow(catalogue: Catalogue, ...prefixes: string[]): Catalogue {
  const entries = Object.entries(catalogue.messages).filter(([key]) =>
    prefixes.some((prefix) => key.startsWith(`${prefix}.`)),
  );
  return { locale: catalogue.locale, messages: Object.fromEntries(entries) };
}
