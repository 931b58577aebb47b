import type { Facts } from '../../cluster/decision.ts';
import { parseLibcAddress } from '../addresses.ts';
import { DNS_LIMITS } from '../limits.ts';
import { type ConfNote, type Libc, type ResolverSettings } from './settings.ts';

export const NUMBER_OPTIONS = ['ndots', 'timeout', 'attempts'] as const;

export type NumberOption = (typeof NUMBER_OPTIONS)[number];

const MAX_NAMESERVERS = 3;
const FALLBACK_NAMESERVER = '127.0.0.1';

/** The settings so far, while a file is read. It knows the rules that both libraries share. */
export class Draft {
  /** The line being read. */
  line = 0;
  readonly switches = new Set<string>();
  readonly #nameservers: string[] = [];
  readonly #notes: ConfNote[] = [];
  readonly #numbers = new Map<NumberOption, { value: number; word: string; line: number }>();
  #search: { domains: readonly string[]; line: number } | undefined;

  note(reason: ConfNote['reason'], facts: Facts = {}, line = this.line): void {
    if (this.#notes.length < DNS_LIMITS.resolvConfNotes) this.#notes.push({ line, reason, facts });
  }

  addNameserver([word = '', ...rest]: readonly string[]): void {
    const address = parseLibcAddress(word);
    if (this.#nameservers.length === MAX_NAMESERVERS) {
      this.note('extra-nameserver', { word, limit: MAX_NAMESERVERS });
    } else if (address) {
      this.#nameservers.push(address);
      this.noteExtra(rest);
    } else {
      this.#noteWord('bad-nameserver', word);
    }
  }

  setSearch(domains: readonly string[]): void {
    if (this.#search) this.note('search-replaced', { by: this.line }, this.#search.line);
    this.#search = { domains, line: this.line };
    if (domains.length > DNS_LIMITS.searchDomains)
      this.note('search-over-limit', { limit: DNS_LIMITS.searchDomains });
    const comment = domains.findIndex((domain) => /^[#;]/.test(domain));
    if (comment !== -1) this.note('comment-is-domain', { words: domains.slice(comment).join(' ') });
    const last = domains.at(-1);
    if (last?.endsWith('\r')) this.note('carriage-return', { word: last.trimEnd() });
  }

  setNumber(option: NumberOption, word: string, value: number, limit: number): void {
    const earlier = this.#numbers.get(option);
    if (earlier) this.note('option-overridden', { word: earlier.word, by: word }, earlier.line);
    if (value > limit) this.note('option-capped', { word, limit });
    this.#numbers.set(option, { value: Math.min(value, limit), word, line: this.line });
  }

  /** A trailing comment is meant to have no effect, so it needs no note. */
  noteExtra(words: readonly string[]): void {
    const text = words.join(' ').trim();
    if (/^[^#;]/.test(text)) this.note('extra-words', { words: text });
  }

  finish(libc: Libc): ResolverSettings {
    const hasNameserver = this.#nameservers.length > 0;
    if (!hasNameserver) this.note('no-nameserver', { address: FALLBACK_NAMESERVER }, 0);
    return {
      libc,
      nameservers: hasNameserver ? this.#nameservers : [FALLBACK_NAMESERVER],
      search: this.#search?.domains ?? [],
      ndots: this.#numbers.get('ndots')?.value ?? 1,
      timeout: this.#numbers.get('timeout')?.value ?? 5,
      attempts: this.#numbers.get('attempts')?.value ?? 2,
      switches: [...this.switches],
      notes: this.#notes.toSorted((a, b) => a.line - b.line),
    };
  }

  #noteWord(reason: ConfNote['reason'], word: string): void {
    if (word.endsWith('\r')) this.note('carriage-return', { word: word.trimEnd() });
    else this.note(reason, { word });
  }
}
