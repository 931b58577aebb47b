import { defineConfig } from 'oxlint';

const ENGINES = [
  'text',
  'process',
  'selector',
  'cluster',
  'yaml',
  'kustomize',
  'network',
  'dns',
  'node',
  'kubectl',
  'terraform',
  'shell',
  'audit',
];
const LAYERS = [...ENGINES, 'course', 'publish', 'cli'];
const OUTER_FOLDERS = ['components', 'conformance', 'bench', 'fuzz', 'e2e'];
const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**', '*.config.ts'];

/** What each folder of src/ may import. See docs/architecture.md. */
const ALLOWED_IMPORTS = {
  text: [],
  process: ['text'],
  selector: ['text'],
  cluster: ['text', 'selector'],
  yaml: ['text', 'cluster'],
  kustomize: ['text', 'process', 'selector', 'cluster', 'yaml'],
  network: ['text', 'process', 'selector', 'cluster'],
  dns: ['text', 'process', 'selector', 'cluster', 'network'],
  node: ['text', 'process', 'selector', 'cluster', 'network', 'dns'],
  kubectl: ['text', 'process', 'selector', 'cluster', 'yaml', 'kustomize', 'network', 'node'],
  terraform: ['text'],
  shell: [
    'text',
    'process',
    'selector',
    'cluster',
    'network',
    'dns',
    'node',
    'kubectl',
    'terraform',
  ],
  audit: [
    'text',
    'process',
    'selector',
    'cluster',
    'network',
    'yaml',
    'kustomize',
    'kubectl',
    'terraform',
  ],
  course: ENGINES,
  publish: [...ENGINES, 'course'],
  cli: [...ENGINES, 'course', 'publish'],
};

/** Matches a relative import from any of these folders, whether or not it goes by way of src/. */
const anyOf = (folders) => `^(\\.\\./)+(src/)?(${folders.join('|')})/`;

const layerImports = Object.entries(ALLOWED_IMPORTS).map(([layer, allowed]) => {
  const forbidden = LAYERS.filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: anyOf([...forbidden, ...OUTER_FOLDERS]),
      message: `src/${layer} may import only: ${allowed.join(', ') || 'its own files'}.`,
    },
  ];
  if (ENGINES.includes(layer)) {
    patterns.push({ regex: '^node:', message: 'Engines also run in the browser.' });
  }
  return {
    files: [`src/${layer}/**`],
    excludeFiles: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

const componentImports = {
  files: ['components/**'],
  excludeFiles: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: anyOf(['cli', 'bin', ...OUTER_FOLDERS.filter((name) => name !== 'components')]),
            message: 'Components may import only the engines and src/course.',
          },
          {
            group: [
              '**/src/publish/**',
              '!**/src/publish/code-theme.ts',
              '!**/src/publish/offline/protocol.ts',
              '!**/src/publish/pdf/edition.ts',
            ],
            message: 'Of src/publish, components may import only what a page and the build share.',
          },
        ],
      },
    ],
  },
};

const determinism = {
  files: ENGINES.map((engine) => `src/${engine}/**`),
  excludeFiles: TESTS,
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

const errors = (names) => Object.fromEntries(names.map((name) => [name, 'error']));

/** What ESLint recommends and typescript-eslint calls strict, beyond Oxlint's own defaults. */
const syntaxRules = {
  ...errors([
    'eqeqeq',
    'no-array-constructor',
    'no-case-declarations',
    'no-empty',
    'no-fallthrough',
    'no-nested-ternary',
    'no-prototype-builtins',
    'no-regex-spaces',
    'no-unexpected-multiline',
    'no-useless-assignment',
    'no-useless-constructor',
    'no-var',
    'prefer-const',
    'prefer-rest-params',
    'prefer-spread',
    'preserve-caught-error',
    'typescript/ban-ts-comment',
    'typescript/no-dynamic-delete',
    'typescript/no-empty-object-type',
    'typescript/no-explicit-any',
    'typescript/no-extraneous-class',
    'typescript/no-invalid-void-type',
    'typescript/no-namespace',
    'typescript/no-non-null-asserted-nullish-coalescing',
    'typescript/no-non-null-assertion',
    'typescript/no-require-imports',
    'typescript/no-unnecessary-type-constraint',
    'typescript/no-unsafe-function-type',
    'typescript/unified-signatures',
  ]),
};

/** Astro files are left to `astro check`. */
const typedCode = {
  files: ['**/*.{ts,tsx,mjs,js}'],
  excludeFiles: TESTS,
  rules: {
    ...errors(
      [
        'no-deprecated',
        'no-generated-empty-object-type',
        'no-misused-promises',
        'no-unnecessary-boolean-literal-compare',
        'no-unnecessary-condition',
        'no-unnecessary-template-expression',
        'no-unnecessary-type-arguments',
        'no-unnecessary-type-assertion',
        'no-unnecessary-type-conversion',
        'no-unnecessary-type-parameters',
        'no-unsafe-argument',
        'no-unsafe-assignment',
        'no-unsafe-call',
        'no-unsafe-class-instance-assignment',
        'no-unsafe-member-access',
        'no-unsafe-return',
        'only-throw-error',
        'prefer-promise-reject-errors',
        'prefer-reduce-type-parameter',
        'prefer-return-this-type',
        'related-getter-setter-pairs',
        'require-await',
        'use-unknown-in-catch-callback-variable',
      ].map((name) => `typescript/${name}`),
    ),
    'typescript/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    'typescript/restrict-plus-operands': [
      'error',
      {
        allowAny: false,
        allowBoolean: false,
        allowNullish: false,
        allowNumberAndString: false,
        allowRegExp: false,
      },
    ],
    'typescript/restrict-template-expressions': [
      'error',
      { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
    ],
    'typescript/return-await': ['error', 'error-handling-correctness-only'],
  },
};

/** Tests are not type-checked, so these defaults would judge them by types that nobody wrote. */
const untypedTests = {
  files: TESTS,
  rules: Object.fromEntries(
    [
      'no-floating-promises',
      'no-implied-eval',
      'no-misused-spread',
      'no-useless-default-assignment',
      'require-array-sort-compare',
      'restrict-template-expressions',
      'unbound-method',
      'no-base-to-string',
    ].map((name) => [`typescript/${name}`, 'off']),
  ),
};

export default defineConfig({
  plugins: ['typescript'],
  options: { typeAware: true, reportUnusedDisableDirectives: 'error' },
  env: { builtin: true, browser: true, node: true },
  categories: { correctness: 'error' },
  rules: syntaxRules,
  overrides: [
    typedCode,
    untypedTests,
    {
      files: ['**/*.{ts,tsx}'],
      excludeFiles: TESTS,
      rules: { 'typescript/explicit-function-return-type': ['error', { allowExpressions: true }] },
    },
    {
      files: ['**'],
      excludeFiles: TESTS,
      rules: { 'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }] },
    },
    ...layerImports,
    componentImports,
    determinism,
  ],
});
