// Edits that leave the syntax whole, and so reach the code behind the parser.

import * as fc from 'fast-check';
import { isList, isRecord } from '../../src/cluster/json.ts';
import type { Language } from './edited-text.ts';
import { INHERITED_NAMES, ODD_PIECES, oneOf, words } from './pieces.ts';

type Member = readonly [key: string, value: unknown];
/** Gives what takes a member's place. A list ignores the keys. */
type Change = (member: Member) => readonly Member[];

/** Stands for lists nested too deeply for `JSON.stringify`, which `JSON.parse` does read. */
const DEEP = '(deep)';
const DEEP_TEXT = '['.repeat(10_000) + ']'.repeat(10_000);

const ODD_VALUES = [
  DEEP,
  null,
  true,
  false,
  0,
  1,
  3,
  -1,
  1.5,
  2 ** 31,
  1e21,
  '',
  [],
  {},
  [null],
  [[]],
  [{}],
];

export const JSON_SYNTAX: Omit<Language, 'samples'> = {
  pieces: words('{ } [ ] , : " \\" \\u0000 \\ud800 null true 1e999 {} [] "a": ,"a":1'),
  brackets: [
    ['[', ']'],
    ['{"a":', '}'],
  ],
};

function membersOf(value: unknown): Member[] {
  return isList(value) || isRecord(value) ? Object.entries(value) : [];
}

function membersBelow(value: unknown): Member[] {
  return membersOf(value).flatMap((member) => [member, ...membersBelow(member[1])]);
}

/** Changes one member, at any depth, in a copy. */
function changed(root: unknown, choice: number, change: Change): unknown {
  let left = choice % membersBelow(root).length;
  function copy(value: unknown): unknown {
    if (left < 0 || (!isList(value) && !isRecord(value))) return value;
    const members = membersOf(value).flatMap((member): readonly Member[] =>
      left-- === 0 ? change(member) : [[member[0], copy(member[1])]],
    );
    return isList(value) ? members.map(([, item]) => item) : Object.fromEntries(members);
  }
  return copy(root);
}

function changes(samples: readonly unknown[]): fc.Arbitrary<Change> {
  const known = samples.flatMap(membersBelow);
  const byKey = Map.groupBy(known, ([key]) => key);
  const key = fc.oneof(oneOf(INHERITED_NAMES), oneOf([...byKey.keys()]), ODD_PIECES);
  const knownValue = fc.nat(known.length - 1).map((at) => known[at]?.[1]);
  const value = fc.oneof(oneOf<unknown>(ODD_VALUES), ODD_PIECES, knownValue);

  const replacing = value.map((next): Change => ([name]) => [[name, next]]);
  const renaming = key.map((name): Change => ([, old]) => [[name, old]]);
  const adding = fc.tuple(key, value).map((added): Change => (member) => [member, added]);
  const removing = fc.constant<Change>(() => []);
  const doubling = fc.constant<Change>((member) => [member, member]);
  // What another sample has under the same key is likely to pass.
  const borrowing = fc.nat().map((choice): Change => (member) => {
    const namesakes = byKey.get(member[0]) ?? [];
    return [namesakes[choice % namesakes.length] ?? member];
  });
  return fc.oneof(replacing, replacing, renaming, adding, removing, doubling, borrowing, borrowing);
}

function editedValue(samples: readonly unknown[]): fc.Arbitrary<unknown> {
  const edits = fc.array(fc.tuple(fc.nat(), changes(samples)), { minLength: 1, maxLength: 3 });
  return fc
    .tuple(oneOf(samples), edits)
    .map(([sample, all]) => all.reduce((value, edit) => changed(value, ...edit), sample));
}

export function editedJson(samples: readonly unknown[], indent?: number): fc.Arbitrary<string> {
  return editedValue(samples).map((value) =>
    JSON.stringify(value, null, indent).replace(`"${DEEP}"`, DEEP_TEXT),
  );
}

/** For a target that takes values. Only shrinking makes a text that is not JSON. */
export function valueOf(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
