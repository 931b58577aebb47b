import { globSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const SOURCES = '{bench,components,conformance,e2e,fuzz,src}/**/*.{ts,tsx}';

function hasPrivateKeyword(node: ts.Node): boolean {
  if (node.kind === ts.SyntaxKind.PrivateKeyword) return true;
  return node.forEachChild(hasPrivateKeyword) ?? false;
}

function usesPrivateKeyword(file: string): boolean {
  const text = readFileSync(file, 'utf8');
  // Parsing every file would take seconds.
  if (!text.includes('private')) return false;
  return hasPrivateKeyword(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
}

// Oxlint has no rule for this.
test('a private member is written #name, and never with the private keyword', () => {
  const files = globSync(SOURCES, { exclude: ['**/node_modules'] });
  expect(files).toContain('src/private-members.test.ts');
  expect(files.filter(usesPrivateKeyword)).toEqual([]);
});
