import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { Regex } from '../regex/regex.ts';
import { PatternError } from '../regex/translate.ts';
import { readCharacter, unescaped } from './escapes.ts';
import { format, withoutFormat } from './format.ts';
import { requireModelled } from './tokens.ts';
import { fatal, fromInput, toNumber, type Value } from './values.ts';
import { Variables } from './variables.ts';

const DIALECT = { program: 'awk', isExtended: true, readCharacter } as const;
/** Such as `\d`, which matches a plain `d`. */
const UNKNOWN_ESCAPE = /(?![abfnrtvxywWsSB])[a-zA-Z]/;
const CACHED_PATTERNS = 200;

/** A program's variables, and the conversions that depend on them. Each charges for its work. */
export class Runtime {
  readonly process: Process;
  readonly variables = new Variables();
  readonly #regexes = new Map<string, Regex>();

  constructor(process: Process) {
    this.process = process;
  }

  readonly spend = (steps: number): void => this.process.spend(steps);

  readonly text = (value: Value): string => {
    const text = this.textToJoin(value);
    this.spend(text.length * WORK_COSTS.character);
    return text;
  };

  /** Joining does not read a string, so it costs the same however long that is. */
  textToJoin(value: Value, formatName = 'CONVFMT'): string {
    if (typeof value !== 'number') return typeof value === 'object' ? value.text : (value ?? '');
    const whole = withoutFormat(value);
    if (whole !== undefined) return whole;
    const template = this.variables.global(formatName).value;
    if (typeof template !== 'string' || /%[^a-zA-Z%]*s/.test(template)) {
      throw fatal(`${formatName} is not a format for a number`);
    }
    return format(template, [value], this);
  }

  number(value: Value): number {
    return toNumber(typeof value === 'string' ? this.text(value) : value);
  }

  /** The text of a variable such as `FS`. */
  setting(name: string): string {
    return this.text(this.variables.global(name).value);
  }

  regex(source: string): Regex {
    let regex = this.#regexes.get(source);
    if (regex) return regex;
    try {
      regex = new Regex(this.process, source, DIALECT);
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      throw fatal(`invalid regexp: ${error.message}: /${source}/`);
    }
    const unknown = source.match(/\\./gs)?.find((escape) => UNKNOWN_ESCAPE.test(escape));
    if (unknown) {
      const warning = `regexp escape sequence \`${unknown}' is not a known regexp operator`;
      this.process.err(`awk: warning: ${warning}\n`);
    }
    if (this.#regexes.size === CACHED_PATTERNS) this.#regexes.clear();
    this.#regexes.set(source, regex);
    return regex;
  }

  /** Carries out `NAME=VALUE` from the command line, and tells whether the argument is one. */
  assign(argument: string): boolean {
    const [, name, source = ''] = /^([A-Za-z_]\w*)=(.*)/s.exec(argument) ?? [];
    if (name === undefined) return false;
    requireModelled(name);
    const text = unescaped(source, (message) => this.process.err(`awk: warning: ${message}\n`));
    this.variables.global(name).value = fromInput(text);
    return true;
  }
}
