import { expect, test } from 'vitest';
import { folderWith } from '../testing/folder.ts';
import { describeHiddenChapters } from './hidden-chapters.ts';

test.each(['chapters: [stack, dns]', 'parts: [{ name: Day 1, chapters: [stack, dns] }]'])(
  'with %s, a hidden chapter that has a place is named at its line',
  (order) => {
    const overlay = folderWith({
      'matchbook.yaml': `version: 1\n${order}\nhidden:\n  - terraform\n  - dns`,
    });
    expect(describeHiddenChapters('.', overlay)).toEqual([
      expect.stringContaining('matchbook.yaml:5: "dns" has a place'),
    ]);
  },
);
