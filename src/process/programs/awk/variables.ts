import { checkSize, fatal, type AwkArray, type Value } from './values.ts';

/** A variable becomes a scalar or an array when it is first used as one. */
export class Variable {
  readonly #name: string;
  /** For a parameter, the caller's variable, whose array it shares. */
  readonly #argument: Variable | undefined;
  #value: Value;
  #array: AwkArray | undefined;

  constructor(name: string, argument?: Variable) {
    this.#name = name;
    this.#argument = argument;
  }

  get isArray(): boolean {
    return this.#array !== undefined || (this.#argument?.isArray ?? false);
  }

  get isUnused(): boolean {
    return this.#value === undefined && !this.isArray;
  }

  get value(): Value {
    this.#requireScalar();
    return this.#value;
  }

  set value(value: Value) {
    this.#requireScalar();
    this.#value = value;
  }

  get array(): AwkArray {
    if (this.#value !== undefined)
      throw fatal(`attempt to use scalar \`${this.#name}' as an array`);
    this.#array ??= this.#argument?.array ?? new Map();
    checkSize(this.#array.size, 'an array');
    return this.#array;
  }

  #requireScalar(): void {
    if (this.isArray) throw fatal(`attempt to use array \`${this.#name}' in a scalar context`);
  }
}

const DEFAULTS = {
  CONVFMT: '%.6g',
  FILENAME: '',
  FNR: 0,
  FS: ' ',
  NR: 0,
  OFMT: '%.6g',
  OFS: ' ',
  ORS: '\n',
  RLENGTH: 0,
  RS: '\n',
  RSTART: 0,
  SUBSEP: '\x1c',
};

export class Variables {
  /** The parameters of the function that is running. */
  locals: ReadonlyMap<string, Variable> = new Map();
  readonly #globals = new Map<string, Variable>();

  constructor() {
    for (const [name, value] of Object.entries(DEFAULTS)) this.global(name).value = value;
  }

  named(name: string): Variable {
    return this.locals.get(name) ?? this.global(name);
  }

  global(name: string): Variable {
    let variable = this.#globals.get(name);
    if (!variable) this.#globals.set(name, (variable = new Variable(name)));
    return variable;
  }
}
