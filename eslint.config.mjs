// The project's conventions, made executable. Run it through Nx (`npm run lint`): without Nx's
// project graph the rule on which project may import which is skipped.
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing.ts', '**/testing/**', 'e2e/**'];

/** Imports run one way: formats ← sim ← station, render ← apps. */
const MAY_IMPORT = {
  formats: [],
  sim: ['formats'],
  station: ['formats', 'sim'],
  render: ['formats', 'sim'],
  app: ['formats', 'sim', 'station', 'render'],
};

const NO_THREE = {
  regex: '^three($|/(?!src/math/))',
  message: 'Only libs/render draws. Import its Stage or its viewer instead.',
};
const NO_NODE = {
  regex: '^node:',
  message: 'This also runs in a browser. Have the caller pass in the bytes or the text.',
};
const banned = (names, message) => names.map((name) => ({ name, message }));

export default defineConfig(
  globalIgnores(['dist', '.nx', '**/generated']),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    plugins: { '@nx': nx },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'AssignmentExpression[left.property.name=/^(inner|outer)HTML$/], ' +
            'CallExpression[callee.property.name="insertAdjacentHTML"]',
          message: "Users' text stays text. Set `textContent`, or use a template.",
        },
      ],
      'no-restricted-imports': ['error', { patterns: [NO_THREE] }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: Object.entries(MAY_IMPORT).map(([layer, below]) => ({
            sourceTag: `layer:${layer}`,
            onlyDependOnLibsWithTags: below.map((name) => `layer:${name}`),
          })),
        },
      ],
    },
  },
  {
    // An app exports nothing, and its own parts are what a benchmark times.
    files: ['bench/**'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // Whether a prop may be left out is the type's to say.
    rules: { 'vue/require-default-prop': 'off' },
  },
  {
    files: ['**/*.{ts,vue}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{apps,libs}/*/src/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['libs/{formats,sim,station}/**'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_THREE, NO_NODE] }] },
  },
  {
    files: ['libs/render/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [NO_NODE] }],
      'no-restricted-globals': ['error', ...banned(['fetch'], 'The viewer is handed its sources.')],
    },
  },
  {
    files: ['libs/{formats,sim}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...banned(['Date', 'performance'], 'Take a `Now`, or count ticks.'),
        ...banned(
          ['setTimeout', 'setInterval', 'setImmediate'],
          'Count ticks; the caller runs the loop.',
        ),
        ...banned(
          ['window', 'document', 'process', 'Buffer', 'fetch', 'crypto'],
          'Have the caller pass it in.',
        ),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use `seededRandom`.' },
      ],
    },
  },
);
