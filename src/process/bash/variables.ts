export interface Variable {
  /** An array's keys are its subscripts. `undefined` is a variable that is declared but not set. */
  value: string | Map<string, string> | undefined;
  /** The letters of `declare`: `a`, `A`, `i`, `l`, `r`, `u` and `x`. */
  readonly attributes: Set<string>;
}

export const NAME = /^[A-Za-z_]\w*$/;

interface Scope {
  readonly kind: 'global' | 'function' | 'command';
  readonly variables: Map<string, Variable>;
}

function copyOf({ value, attributes }: Variable): Variable {
  return { value: value instanceof Map ? new Map(value) : value, attributes: new Set(attributes) };
}

/** A shell's variables. A function sees those of its callers. */
export class Variables {
  readonly #scopes: [Scope, ...Scope[]];

  constructor([global, ...inner]: readonly Scope[] = []) {
    this.#scopes = [global ?? { kind: 'global', variables: new Map() }, ...inner];
  }

  /** Those that are visible, by name. */
  get all(): Map<string, Variable> {
    return new Map(this.#scopes.flatMap(({ variables }) => [...variables]));
  }

  /** How many values a copy has to carry. */
  get size(): number {
    let size = 0;
    for (const { variables } of this.#scopes) {
      for (const { value } of variables.values()) size += value instanceof Map ? value.size : 1;
    }
    return size;
  }

  get environment(): Map<string, string> {
    const environment = new Map<string, string>();
    for (const [name, { value, attributes }] of this.all) {
      if (attributes.has('x') && typeof value === 'string') environment.set(name, value);
    }
    return environment;
  }

  copy(): Variables {
    return new Variables(
      this.#scopes.map(({ kind, variables }) => ({
        kind,
        variables: new Map([...variables].map(([name, variable]) => [name, copyOf(variable)])),
      })),
    );
  }

  find(name: string): Variable | undefined {
    return this.#scopeOf(name)?.variables.get(name);
  }

  /** An array stands for its first element. */
  text(name: string): string | undefined {
    const value = this.find(name)?.value;
    return value instanceof Map ? value.get('0') : value;
  }

  /** Finds the variable, or makes it. With a kind, it must belong to the nearest such scope. */
  declare(name: string, kind?: Scope['kind']): Variable {
    const scope = kind ? this.#scopes.findLast((one) => one.kind === kind) : this.#scopeOf(name);
    const { variables } = scope ?? this.#scopes[0];
    const isExported = kind === 'command' || this.find(name)?.attributes.has('x');
    const fresh = { value: undefined, attributes: new Set(isExported ? ['x'] : []) };
    const variable = variables.get(name) ?? fresh;
    variables.set(name, variable);
    return variable;
  }

  /** For the shell's own variables: no attribute is looked at. */
  set(name: string, value: string | readonly string[]): void {
    this.declare(name).value =
      typeof value === 'string' ? value : new Map(value.map((text, at) => [String(at), text]));
  }

  /** A function's own variable stays its own, though it has no value. */
  unset(name: string): void {
    const scope = this.#scopeOf(name);
    scope?.variables.delete(name);
    if (scope?.kind === 'function' && scope === this.#scopes.at(-1)) this.declare(name, 'function');
  }

  enter(kind: 'function' | 'command'): void {
    this.#scopes.push({ kind, variables: new Map() });
  }

  leave(): void {
    this.#scopes.pop();
  }

  #scopeOf(name: string): Scope | undefined {
    return this.#scopes.findLast(({ variables }) => variables.has(name));
  }
}
