import type { Configuration } from '../config/configuration.ts';
import { Budget, STEPS } from '../hcl/budget.ts';
import { evaluate } from '../hcl/evaluate.ts';
import type { Problem } from '../hcl/problem.ts';
import { report, type Scope } from '../hcl/scope.ts';
import { referencesIn, type Expression } from '../hcl/syntax.ts';
import { TERRAFORM_LIMITS } from '../limits.ts';
import { object, string, type Entries, type Value } from '../values/value.ts';
import { checkTarget, targetOf, whyUnavailable, type Target } from './references.ts';

/** `count.index`, or `each.key` and `each.value`, by those names. */
export type Repetition = Entries;

const ALONE: Repetition = new Map();

/** The values that one pass over a configuration has worked out so far. */
export class Environment {
  readonly configuration: Configuration;
  readonly problems: Problem[] = [];
  readonly budget = new Budget();
  /** By the id of the node. */
  readonly values = new Map<string, Value>([
    ['path.module', string('.')],
    ['path.root', string('.')],
    ['terraform.workspace', string('default')],
  ]);

  constructor(configuration: Configuration) {
    this.configuration = configuration;
  }

  /** No further problem would be shown, so there is no use in going on. */
  get isFull(): boolean {
    return this.problems.length > TERRAFORM_LIMITS.diagnostics;
  }

  /** Gives nothing if a reference is wrong in itself. */
  targetsIn(expression: Expression): Target[] | undefined {
    const before = this.problems.length;
    const references = referencesIn(expression);
    this.budget.spend(STEPS.setting + references.length * STEPS.reference);
    const targets = references.flatMap((reference) => {
      if (this.isFull) return [];
      const target = targetOf(reference);
      this.problems.push(...('id' in target ? checkTarget(target, this.configuration) : [target]));
      return 'id' in target ? target : [];
    });
    return this.problems.length > before || this.isFull ? undefined : targets;
  }

  /** Each root name stands for an object of just those attributes that the expression mentions. */
  #scopeFor(expression: Expression, repetition: Repetition): Scope | undefined {
    const roots = new Map<string, Map<string, Value>>();
    const targets = this.targetsIn(expression);
    const before = this.problems.length;
    for (const target of targets ?? []) {
      const value = repetition.get(target.id) ?? this.values.get(target.id);
      const attributes = roots.get(target.root) ?? new Map<string, Value>();
      if (value) roots.set(target.root, attributes.set(target.name, value));
      else this.problems.push(whyUnavailable(target));
    }
    if (!targets || this.problems.length > before) return undefined;
    const objects = new Map([...roots].map(([root, attributes]) => [root, object(attributes)]));
    return { lookUp: (root) => objects.get(root), budget: this.budget, problems: this.problems };
  }

  /** Gives nothing after an error. */
  evaluate(expression: Expression, repetition = ALONE): Value | undefined {
    const scope = this.#scopeFor(expression, repetition);
    const before = this.problems.length;
    const value = scope && evaluate(expression, scope);
    return this.problems.length > before ? undefined : value;
  }

  /** @param about An expression that has been evaluated, whose references the message shows. */
  fail(problem: Problem, about?: Expression): void {
    const scope = about && this.#scopeFor(about, ALONE);
    if (scope) report(scope, problem, about);
    else if (!this.isFull) this.problems.push(problem);
  }
}
