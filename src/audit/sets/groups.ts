// Finds which of a folder's children are rivals, and the ways to install each such group.

import { nameOf } from '../../process/files/paths.ts';
import { either, linked, together, type Choice, type Variant } from './variants.ts';

export interface Sorted {
  /** What may be installed along with the folders around it. */
  readonly choice: Choice;
  /** Examples, which are not. */
  readonly finished: readonly Variant[];
}

/** A file, or a folder with all that is in it. */
export interface Child extends Sorted {
  readonly path: string;
  readonly name: string;
  readonly isFolder: boolean;
  readonly keys: ReadonlySet<string>;
}

/** Rival children, or a child that has no rival. */
export interface Group {
  readonly members: readonly Child[];
  readonly choice: Choice;
}

function wordsOf({ path }: Child): string[] {
  return nameOf(path)
    .replace(/\.(?:ya?ml|json)$/i, '')
    .split(/[-_.]/);
}

/** Marks the variants as those of this child, among others. */
function labelled(choice: Choice, own: string, names: readonly string[]): Choice {
  return choice.map(({ tag, picked, parts }) => ({
    tag: tag === '' ? own : `${own}/${tag}`,
    picked: picked.length > 0 ? picked : names,
    parts,
  }));
}

function isMostlyIn({ keys }: Child, bundle: Child): boolean {
  return keys.intersection(bundle.keys).size > keys.size / 2;
}

/** The parts of a bundle are each a rival of it, but not of one another, so they stay together. */
function choiceAmong(rivals: readonly Child[]): Choice {
  const words = new Map(rivals.map((child) => [child, wordsOf(child)]));
  const [first = [], ...others] = words.values();
  const common = first.filter((word) => others.every((other) => other.includes(word)));
  const tagOf = (child: Child): string =>
    (words.get(child) ?? []).filter((word) => !common.includes(word)).join('-');

  const placed = new Set<Child>();
  const choices: Choice[] = [];
  for (const seed of rivals) {
    if (placed.has(seed)) continue;
    const team = [seed];
    const keys = new Set(seed.keys);
    const bundles = rivals.filter((other) => other !== seed && isMostlyIn(seed, other));
    const ending = words.get(seed)?.at(-1);
    const isAkin = (child: Child): boolean => words.get(child)?.at(-1) === ending;
    for (const other of [...rivals.filter(isAkin), ...rivals.filter((one) => !isAkin(one))]) {
      if (!keys.isDisjointFrom(other.keys)) continue;
      if (!bundles.some((bundle) => isMostlyIn(other, bundle))) continue;
      team.push(other);
      for (const key of other.keys) keys.add(key);
    }
    for (const member of team) placed.add(member);
    const names = team.map(({ name }) => name);
    choices.push(labelled(together(team.map(({ choice }) => choice)), tagOf(seed), names));
  }
  return either(choices);
}

export function groupsOf(children: readonly Child[]): Group[] {
  const groups = linked(children, ({ keys }) => keys).map((members) => ({
    members,
    choice: members.length > 1 ? choiceAmong(members) : (members[0]?.choice ?? []),
  }));
  // `web/prod` and `api/prod` are one choice.
  const tagsOf = ({ choice }: Group): string[] =>
    choice.length > 1 ? choice.map(({ tag }) => tag).filter(Boolean) : [];
  return linked(groups, tagsOf).map((aligned) => ({
    members: aligned.flatMap(({ members }) => members),
    choice: together(aligned.map(({ choice }) => choice)),
  }));
}

/** The group's variants, each tagged and named, to stand beside those of other groups. */
export function apart({ members, choice }: Group): Choice {
  const names = members.map(({ name }) => name);
  return choice.length > 1 ? choice : labelled(choice, nameOf(members[0]?.path ?? ''), names);
}
