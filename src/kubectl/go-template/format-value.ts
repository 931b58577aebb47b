// One value under one of the verbs of Go's fmt.

import { bytesToHex } from '@noble/hashes/utils.js';
import { isList, sortedEntries } from '../../cluster/json.ts';
import { goQuote } from '../../text/go-quote.ts';
import { notModelled } from '../errors.ts';
import { outputLimiter } from '../printers/output-limit.ts';
import { formatFloat } from './format-float.ts';
import { bytesOf, integerOf, isMap, isNil, typeName } from './values.ts';

export interface Directive {
  verb: string;
  flags: string;
  width?: number;
  precision?: number;
}

const PLAIN: Directive = { verb: 'v', flags: '' };
const BASES = new Map(Object.entries({ v: 10, d: 10, b: 2, o: 8, O: 8, x: 16, X: 16 }));
const BASE_PREFIXES = new Map(Object.entries({ b: '0b', o: '0', x: '0x', X: '0x' }));

function pad(text: string, { flags, width = 0 }: Directive): string {
  if (width === 0) return text;
  const length = Math.max(0, width - Array.from(text).length);
  if (flags.includes('-')) return text + ' '.repeat(length);
  return (flags.includes('0') ? '0' : ' ').repeat(length) + text;
}

/** Zeros go between the sign and the digits. */
function padNumber(isNegative: boolean, digits: string, directive: Directive): string {
  const { verb, flags, width = 0 } = directive;
  const positive = ['+', ' '].find((sign) => flags.includes(sign) && sign + verb !== '+v');
  const sign = isNegative ? '-' : (positive ?? '');
  const fillsZeros = flags.includes('0') && !flags.includes('-');
  return pad(sign + (fillsZeros ? digits.padStart(width - sign.length, '0') : digits), directive);
}

function inCaseOf(verb: string, text: string): string {
  return 'EGX'.includes(verb) ? text.toUpperCase() : text;
}

function formatCharacter(code: bigint, directive: Directive): string {
  const character = code >= 0 && code <= 0x10_ffff ? String.fromCodePoint(Number(code)) : '\uFFFD';
  if (directive.verb === 'c') return pad(character, directive);
  const escaped = goQuote(character).slice(1, -1).replace('\\"', '"').replace("'", "\\'");
  return pad(`'${escaped}'`, directive);
}

function formatInteger(value: bigint, directive: Directive): string | undefined {
  const { verb, flags, precision } = directive;
  if (verb === 'c' || verb === 'q') return formatCharacter(value, directive);
  if (verb === 'U') return pad(`U+${value.toString(16).toUpperCase().padStart(4, '0')}`, directive);
  const base = BASES.get(verb);
  if (!base) return undefined;
  const digits = (value < 0 ? -value : value).toString(base).padStart(precision ?? 0, '0');
  const prefix = flags.includes('#') ? (BASE_PREFIXES.get(verb) ?? '') : '';
  const text = inCaseOf(verb, (verb === 'O' ? '0o' : prefix) + digits);
  const withoutZeros = { ...directive, flags: flags.replaceAll('0', '') };
  return padNumber(value < 0, text, precision === undefined ? directive : withoutZeros);
}

function formatNumber(value: number, directive: Directive): string | undefined {
  const { verb, flags, precision } = directive;
  if ('bxX'.includes(verb) || (flags.includes('#') && verb !== 'v')) {
    throw notModelled(`printf's %${flags}${verb} of a float64`);
  }
  if (!'veEfFgG'.includes(verb)) return undefined;
  const text = formatFloat(Math.abs(value), verb.toLowerCase(), precision);
  return padNumber(value < 0, inCaseOf(verb, text), directive);
}

function formatString(value: string, directive: Directive): string | undefined {
  const { verb, flags, precision } = directive;
  if (/[#+]/.test(flags) && 'qxX'.includes(verb)) {
    throw notModelled(`printf's %${flags}${verb} of a string`);
  }
  if (verb === 'x' || verb === 'X') {
    const hex = inCaseOf(verb, bytesToHex(bytesOf(value).subarray(0, precision)));
    return pad(flags.includes(' ') ? hex.replace(/..(?!$)/g, '$& ') : hex, directive);
  }
  if (!'vsq'.includes(verb)) return undefined;
  const text = precision === undefined ? value : Array.from(value).slice(0, precision).join('');
  return pad(verb === 'q' || isGoSyntax(directive) ? goQuote(text) : text, directive);
}

function isGoSyntax({ verb, flags }: Directive): boolean {
  return verb === 'v' && flags.includes('#');
}

function formatScalar(value: unknown, directive: Directive): string | undefined {
  const integer = integerOf(value);
  if (integer !== undefined) return formatInteger(integer, directive);
  if (typeof value === 'number') return formatNumber(value, directive);
  if (typeof value === 'string') return formatString(value, directive);
  return 'tv'.includes(directive.verb) ? pad(String(value), directive) : undefined;
}

/** A verb applies to each part of a list or a map. */
function formatPart(value: unknown, directive: Directive): string {
  const asSource = isGoSyntax(directive);
  if (isNil(value)) return asSource ? 'interface {}(nil)' : '<nil>';
  if (!isList(value) && !isMap(value)) {
    const wrongVerb = (): string =>
      `%!${directive.verb}(${typeName(value)}=${formatPart(value, { ...directive, verb: 'v' })})`;
    return formatScalar(value, directive) ?? wrongVerb();
  }
  const limited = outputLimiter();
  const format = (part: unknown): string => limited(formatPart(part, directive));
  const parts = isList(value)
    ? value.map(format)
    : sortedEntries(value).map(([key, item]) => `${format(key)}:${format(item)}`);
  if (asSource) return `${typeName(value)}{${parts.join(', ')}}`;
  return `${isList(value) ? '' : 'map'}[${parts.join(' ')}]`;
}

export function formatValue(value: unknown, directive = PLAIN): string {
  const { verb } = directive;
  if (isNil(value)) return 'vT'.includes(verb) ? pad('<nil>', directive) : `%!${verb}(<nil>)`;
  if (verb === 'p') throw notModelled("printf's %p");
  return verb === 'T' ? pad(typeName(value), directive) : formatPart(value, directive);
}

/** As an action prints it. */
export function display(value: unknown): string {
  return isNil(value) ? '<no value>' : formatValue(value);
}
