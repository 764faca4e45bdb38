import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Data flows one way: each folder of src/ may import only the folders listed for it.
const model = ['base', 'engine'];
const running = [...model, 'analysis', 'config', 'git', 'reports', 'processes', 'ecosystems'];
const shared = [...running, 'history', 'render', 'measuring', 'probes', 'assess', 'workspace', 'past'];
const mayImport = {
  base: [],
  engine: ['base'],
  analysis: model,
  render: model,
  git: model,
  history: [...model, 'config'],
  config: model,
  reports: [...model, 'git'],
  processes: ['base'],
  ecosystems: running,
  measuring: running,
  probes: [...running, 'measuring'],
  assess: shared,
  workspace: shared,
  past: shared,
  compare: shared,
  guard: shared,
  agents: shared,
  action: shared,
  setup: [...shared, 'agents'],
  cli: [...shared, 'compare', 'guard', 'agents', 'setup'],
};
const pure = ['engine', 'analysis', 'render'];

function layer([folder, allowed]) {
  const banned = Object.keys(mayImport).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${banned.join('|')})/`, message: `src/${folder} may not import that folder.` },
  ];
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (folder !== 'action')
    patterns.push({ regex: '^@actions/', message: 'Only src/action uses the toolkit.' });
  if (folder !== 'git')
    patterns.push({ regex: '/git/run\\.js$', message: 'Give the command a name in src/git.' });
  if (pure.includes(folder)) {
    patterns.push({ regex: '^node:(?!util$|path/posix$)', message: `src/${folder} does no I/O.` });
    rules['no-restricted-globals'] = ['error', 'process', 'console', 'fetch', 'performance'];
    rules['no-restricted-syntax'] = [
      'error',
      { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: 'Pass the time in.' },
      { selector: "MemberExpression[object.name='Date'][property.name='now']", message: 'Pass the time in.' },
    ];
  }
  // The page's own scripts and styles are read from beside the bundle.
  return { files: [`src/${folder}/**`], ignores: ['src/render/page/page-assets.ts'], rules };
}

export default defineConfig(
  { ignores: ['dist/', '.test-bundle/', 'coverage/', '.stryker-tmp/', '__tests__/fixtures/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      'max-params': ['error', 4],
    },
  },
  Object.entries(mayImport).map(layer),
);
