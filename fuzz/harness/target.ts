import { readdirSync } from 'node:fs';
import type { Arbitrary } from 'fast-check';

export type Outcome = 'accepted' | 'refused';

/** A parser under test. Each file in targets/ exports one, as `target`. */
export interface Target {
  readonly inputs: Arbitrary<string>;
  /** Throws if the parser breaks a promise. It may not depend on earlier inputs. */
  check(input: string): Outcome | Promise<Outcome>;
}

const FOLDER = new URL('../targets/', import.meta.url);

export const TARGET_NAMES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length))
  .sort();

export function moduleOf(name: string): string {
  return new URL(`${name}.ts`, FOLDER).href;
}

export async function loadTarget(module: string): Promise<Target> {
  return ((await import(module)) as { target: Target }).target;
}
