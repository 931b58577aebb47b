export type Place =
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'field'; readonly index: Expression }
  | { readonly kind: 'element'; readonly name: string; readonly keys: readonly Expression[] };

export interface Redirection {
  /** `<`, `>`, `>>` or `|` */
  readonly operator: string;
  readonly target: Expression;
}

export interface Call<Kind, Name> {
  readonly kind: Kind;
  readonly name: Name;
  readonly args: readonly Expression[];
}

export interface Binary {
  readonly kind: 'binary';
  /** A space stands for concatenation. */
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Getline {
  readonly kind: 'getline';
  readonly place: Place | undefined;
  readonly from: Redirection | undefined;
}

export type Expression =
  | Place
  | Call<'call', string>
  | Call<'builtin', BuiltinName>
  | Binary
  | Getline
  | { readonly kind: 'constant'; readonly value: number | string }
  | { readonly kind: 'regex'; readonly source: string }
  | { readonly kind: 'group'; readonly inner: Expression }
  | { readonly kind: 'unary'; readonly operator: string; readonly operand: Expression }
  | { readonly kind: 'in'; readonly keys: readonly Expression[]; readonly name: string }
  | { readonly kind: 'postfix'; readonly place: Place; readonly change: number }
  | {
      readonly kind: 'assign';
      readonly place: Place;
      /** What comes before the `=`. */
      readonly operator: string;
      readonly value: Expression;
    }
  | {
      readonly kind: 'choice';
      readonly test: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    };

export interface Loop {
  readonly kind: 'loop';
  readonly start?: Statement;
  readonly test?: Expression;
  readonly step?: Statement;
  readonly body: Statement;
  readonly isTestedAfter?: boolean;
}

export interface Print {
  readonly kind: 'print' | 'printf';
  readonly args: readonly Expression[];
  readonly to?: Redirection;
}

export type Statement =
  | Loop
  | Print
  | { readonly kind: 'block'; readonly body: readonly Statement[] }
  | { readonly kind: 'expression'; readonly expression: Expression }
  | { readonly kind: 'each'; readonly key: string; readonly name: string; readonly body: Statement }
  | { readonly kind: 'delete'; readonly name: string; readonly keys?: readonly Expression[] }
  | { readonly kind: 'break' | 'continue' | 'next' | 'nextfile' }
  | { readonly kind: 'exit' | 'return'; readonly value?: Expression }
  | {
      readonly kind: 'if';
      readonly test: Expression;
      readonly ifTrue: Statement;
      readonly ifFalse?: Statement;
    };

export interface Rule {
  readonly from?: Expression;
  readonly to?: Expression;
  readonly action: Statement;
}

export interface AwkFunction {
  readonly parameters: readonly string[];
  readonly body: Statement;
}

export interface AwkProgram {
  readonly begin: Statement[];
  readonly rules: Rule[];
  readonly end: Statement[];
  readonly functions: Map<string, AwkFunction>;
}

export function isPlace(expression: Expression): expression is Place {
  return ['variable', 'field', 'element'].includes(expression.kind);
}

/** Each built-in function, with the least and the most arguments that it takes. */
export const ARITIES = {
  atan2: [2, 2],
  close: [1, 1],
  cos: [1, 1],
  exp: [1, 1],
  fflush: [0, 1],
  gensub: [3, 4],
  gsub: [2, 3],
  index: [2, 2],
  int: [1, 1],
  length: [0, 1],
  log: [1, 1],
  match: [2, 3],
  rand: [0, 0],
  sin: [1, 1],
  split: [2, 4],
  sprintf: [1, Infinity],
  sqrt: [1, 1],
  srand: [0, 1],
  sub: [2, 3],
  substr: [2, 3],
  system: [1, 1],
  systime: [0, 0],
  tolower: [1, 1],
  toupper: [1, 1],
} as const;

export type BuiltinName = keyof typeof ARITIES;

export function isBuiltin(name: string): name is BuiltinName {
  return Object.hasOwn(ARITIES, name);
}
