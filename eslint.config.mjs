import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const ENGINES = ['selector', 'cluster', 'kubectl', 'dns', 'terraform', 'shell', 'audit'];
/** What each folder of src/ may import. See docs/architecture.md. */
const ALLOWED_IMPORTS = {
  selector: [],
  cluster: ['selector'],
  kubectl: ['selector', 'cluster'],
  dns: ['selector', 'cluster'],
  terraform: [],
  shell: ['selector', 'cluster', 'kubectl', 'dns', 'terraform'],
  audit: ['selector', 'cluster', 'kubectl'],
  course: ENGINES,
  publish: [...ENGINES, 'course'],
  cli: [...ENGINES, 'course', 'publish'],
};
const OUTER_FOLDERS = ['components', 'conformance', 'bench', 'fuzz', 'e2e'];
const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**', '*.config.ts', 'eslint.config.mjs'];

const importDirection = Object.entries(ALLOWED_IMPORTS).map(([layer, allowed]) => {
  const others = Object.keys(ALLOWED_IMPORTS).filter((other) => other !== layer);
  const forbidden = [...others.filter((other) => !allowed.includes(other)), ...OUTER_FOLDERS];
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `src/${layer} may import only: ${allowed.join(', ') || 'its own files'}.`,
    },
  ];
  if (ENGINES.includes(layer)) {
    patterns.push({ regex: '^node:', message: 'Engines also run in the browser.' });
  }
  return {
    files: [`src/${layer}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

const determinism = {
  files: ENGINES.map((engine) => `src/${engine}/**`),
  ignores: TESTS,
  rules: {
    'no-restricted-globals': [
      'error',
      ...['setTimeout', 'setInterval', 'performance', 'crypto', 'document', 'window', 'process'],
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random' },
      { object: 'Date', property: 'now' },
      { property: 'localeCompare', message: "The order would depend on the host's locale." },
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'deploy/site', '.astro', '.cache', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  astro.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true },
    },
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  importDirection,
  determinism,
  // Astro files are type-checked by `astro check`; tests are not type-checked.
  {
    files: [...TESTS, '**/*.astro', '**/*.astro/*'],
    extends: [tseslint.configs.disableTypeChecked],
  },
  { files: TESTS, rules: { 'max-lines': 'off' } },
);
