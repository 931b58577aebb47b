import { expect, test } from 'vitest';
import { folderWith } from '../testing/folder.ts';
import { findTerm, readGlossary } from './read-glossary.ts';

// A version 1 file, frozen: every later release must read it the same.
const VERSION_1 = `version: 1
terms:
  - { id: pod, name: Pod, definition: Containers together., taughtIn: selectors#queries }
`;

const read = (text) => readGlossary('en', folderWith({ 'en.yaml': text }));

test('version 1', () => {
  expect(read(VERSION_1)).toEqual([
    { id: 'pod', name: 'Pod', definition: 'Containers together.', taughtIn: 'selectors#queries' },
  ]);
});

test('a repeated or unknown term is named with its file', () => {
  const repeated = `${VERSION_1}  - { id: pod, name: Again, definition: Twice. }\n`;
  expect(() => read(repeated)).toThrow(/en\.yaml:4: .*duplicate id "pod"/);
  expect(() => findTerm(read(VERSION_1), 'pods', 'page.mdx')).toThrow(
    'page.mdx: unknown term "pods". Did you mean "pod"?',
  );
});
