import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Fields by which one might guess at an element's kind. */
const TELLTALE_FIELDS =
  'from ends number order position frame node carrier state variants copies qualities rule name pinned'.split(
    ' ',
  );

export default defineConfig(
  globalIgnores(['dist/', 'release/', 'test-results/']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      // The map is records keyed by id, and deleting an element is deleting its key.
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  {
    files: ['{shared,electron,renderer}/**/*.{ts,svelte}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: `BinaryExpression[operator='in'][left.value=/^(${TELLTALE_FIELDS.join('|')})$/]`,
          message: 'Ask an element what it is, with isA, isThing or withKind.',
        },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take seeded dice as a parameter.' },
        { object: 'Date', property: 'now', message: 'Take the time as a parameter.' },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // State is replaced whole, so plain Maps and Sets are the right ones.
    rules: { 'svelte/prefer-svelte-reactivity': 'off' },
  },
  { files: ['renderer/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['scripts/**', 'tests/**', '*.{js,cjs,ts}', '.*.cjs'],
    languageOptions: { globals: globals.node },
  },
);
