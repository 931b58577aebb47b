import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { folderWith } from '../testing/folder.ts';
import { readYaml } from './read-yaml.ts';

it('gives each reader data of its own, and follows an edit', () => {
  const path = join(folderWith({ 'a.yaml': 'list: [1]' }), 'a.yaml');
  readYaml(path, z.unknown()).list.push(2);
  expect(readYaml(path, z.unknown())).toEqual({ list: [1] });
  writeFileSync(path, 'list: [3]');
  expect(readYaml(path, z.unknown())).toEqual({ list: [3] });
});
