import { describe } from 'vitest';
import { described, reads } from './examples.js';
import { lines, scenarios } from './scenarios.js';

const edited =
  (path, wrap = lines) =>
  (edit) =>
    described(path, ...edit.split(' -> ').map((side) => wrap(side)));
const json = (keys) => `{\n// A comment.\n${keys}\n}\n`;
const under = (heading) => (keys) => lines(heading, keys);

reads(
  'TypeScript flags',
  edited('tsconfig.json', (keys) => json(`"compilerOptions": { ${keys} },`)),
  {
    '"strict": true -> "strict": false': 'turns off strict',
    '"strict": true -> ': 'no longer turns on strict',
    '"strict": true -> "strict": true, "strictNullChecks": false': 'turns off strictNullChecks',
    '"noUncheckedIndexedAccess": true -> ': 'no longer turns on noUncheckedIndexedAccess',
    ' -> "noCheck": true': 'turns on noCheck',
    '"noImplicitAny": true -> "strict": true': '',
    ' -> "noImplicitAny": false, "noUnusedLocals": false, "skipLibCheck": true': '',
    '"strict": false -> "strict": true, "strictNullChecks": false': '',
  },
);

reads('TypeScript paths', edited('tsconfig.json', json), {
  ' -> "exclude": ["dist", "src/tax.ts", "**/*.test.ts", "src/generated", "vite.config.ts"]':
    'leaves src/tax.ts out of type checks',
  ' -> "exclude": ["src/build.ts"]': 'leaves src/build.ts out of type checks',
  '"include": ["src"] -> "include": ["src/cart"]': 'leaves src out of type checks',
  '"include": ["src", "server", "test"] -> "include": ["src"]': 'leaves server out of type checks',
  ' -> "include": ["src/a.ts"]': 'limits type checks to src/a.ts',
  '"include": ["src"] -> "include": ["./src/**/*.ts"]': '',
  '"include": ["packages"] -> "include": ["packages/*/src/**/*"]': '',
  '"include": ["*.ts"] -> "include": ["**/*.ts"], "exclude": ["packages"]': '',
  '"include": ["**/*"] -> "include": ["src"]': '',
  '"exclude": ["src/old"] -> "exclude": ["src/old/a.ts"]': '',
  '"compilerOptions": { "strict": true } -> "extends": "@tsconfig/strictest"': '',
  '"extends": "./a" -> "extends": "./a", "compilerOptions": { "strict": false }': 'turns off strict',
});

reads('mypy', edited('pyproject.toml', under('[tool.mypy]')), {
  'strict = true -> strict = false': 'turns off strict',
  'strict = true -> strict = true\ndisable_error_code = ["arg-type"]': 'turns off arg-type',
  'a = 1 -> exclude = "^(build|shop/tax\\\\.py)$"': 'leaves shop/tax\\.py out of type checks',
  'a = 1 -> [[tool.mypy.overrides]]\nmodule = ["shop.tax"]\nignore_errors = true':
    'turns on ignore_errors for shop/tax',
  'a = 1 -> [[tool.mypy.overrides]]\nmodule = "tests.*"\nignore_errors = true': '',
  'a = 1 -> [[tool.mypy.overrides]]\nmodule = "yaml"\nignore_missing_imports = true': '',
  'disallow_untyped_defs = true -> strict = true': '',
});
reads('mypy.ini', edited('mypy.ini', under('[mypy]')), {
  ' -> [mypy-shop.tax]\nignore_errors = True': 'turns on ignore_errors for shop/tax',
});
reads('Pyright', edited('pyrightconfig.json', json), {
  '"typeCheckingMode": "strict" -> "typeCheckingMode": "basic"': 'lowers typeCheckingMode to basic',
  ' -> "reportArgumentType": "none", "ignore": ["shop"]':
    'leaves shop out of type checks; turns off reportArgumentType',
  '"typeCheckingMode": "basic" -> "typeCheckingMode": "strict"': '',
});

reads(
  'ESLint',
  edited('eslint.config.js', (blocks) => `export default defineConfig(base, ${blocks});\n`),
  {
    " -> { ignores: ['dist/', 'src/tax.ts', '**/*.js'] }": 'leaves src/tax.ts out of lint',
    " -> globalIgnores(['coverage', 'src/tax.ts'])": 'leaves src/tax.ts out of lint',
    " -> { ignores: [generatedFiles, other(), '**/*.{json,md}', '**/.*'] }": '',
    " -> { rules: { eqeqeq: 'off' } }": 'turns off eqeqeq',
    "{ rules: { eqeqeq: ['error'] } } -> { rules: { eqeqeq: ['warn'] } }": 'lowers eqeqeq to warn',
    " -> { files: ['test/**'], rules: { a: 0 } }, { files: ['src/a.ts'], rules: { b: 0 } }":
      'turns off b for src/a.ts',
    " -> { rules: { a: 'warn', 'max-depth': ['error', 0] } }": '',
    " -> { rules: { 'no-shadow': 'off', 'ts/no-shadow': 'error' } }": '',
    " -> { ignores: ['src/a.ts'], rules: { a: 'error' } }": '',
    " -> unicorn.configs.all, { rules: { 'unicorn/a': 'off' } }": '',
    "{ rules: { 'node/a': 'off' } } -> { rules: { 'n/a': 'off' } }": '',
  },
);
reads('.eslintignore', edited('.eslintignore'), {
  'dist -> dist\nbuild\nsrc/a.js': 'leaves src/a.js out of lint',
});

reads('Ruff', edited('pyproject.toml', under('[tool.ruff.lint]')), {
  'select = ["E", "F"] -> select = ["E"]': 'no longer turns on F',
  'select = ["F"] -> select = ["F"]\nignore = ["F401"]': 'turns off F401',
  'a = 1 -> per-file-ignores = { "shop/a.py" = ["F821"], "tests/*" = ["S101"] }':
    'turns off F821 for shop/a.py',
  'a = 1 -> exclude = ["shop/a.py", "*_pb2.py", "migrations"]': 'leaves shop/a.py out of lint',
  'select = ["E"] -> select = ["E", "D"]\nignore = ["D100"]': '',
  'a = 1 -> ignore = ["COM812", "ISC001"]': '',
  'select = ["E501"] -> select = ["E"]': '',
});
reads('flake8', edited('.flake8', under('[flake8]')), {
  'ignore = E1 -> ignore = E1,\n  F401': 'turns off F401',
  ' -> per-file-ignores =\n  tests/*:E1,E2\n  shop/a.py: E3': 'turns off E3 for shop/a.py',
});
reads('golangci-lint', edited('.golangci.yml'), {
  'linters: { enable: [gosec, lll] } -> linters: { enable: [lll] }': 'no longer turns on gosec',
  'a: 1 -> linters: { disable: [errcheck] }': 'turns off errcheck',
  'a: 1 -> linters: { exclusions: { paths: [vendor, internal/tax] } }': 'leaves internal/tax out of lint',
  'a: 1 -> issues: { exclude-rules: [{ path: _test\\.go, linters: [gosec] }] }': '',
  'linters: { enable: [gosimple] } -> version: "2"': '',
});

reads(
  'Vitest',
  edited('vitest.config.ts', (keys) => `export default { test: { ${keys} } };\n`),
  {
    " -> coverage: { exclude: ['src/a.ts', 'test/**', '**/*.d.ts'] }": 'leaves src/a.ts out of coverage',
    " -> coverage: { provider: 'v8', exclude: ['src/main.ts'] }": '',
    ' -> retry: 2': 'runs failed tests again with retry 2',
    'retry: 2 -> retry: 1': '',
    ' -> retry: 0': '',
  },
);
reads('package.json', edited('package.json', json), {
  '"jest": { "a": 1 } -> "jest": { "collectCoverageFrom": ["src/**", "!src/a.js"] }':
    'leaves src/a.js out of coverage',
  '"jest": { "a": 1 } -> "jest": { "coveragePathIgnorePatterns": ["/node_modules/", "tax"] }':
    'leaves tax out of coverage',
  '"nyc": { "all": true } -> "nyc": { "exclude": ["lib/a.js"] }': 'leaves lib/a.js out of coverage',
  '"a": "c8 mocha" -> "a": "c8 -x src/a.js mocha --retries 3"':
    'leaves src/a.js out of coverage; runs failed tests again with --retries 3',
  '"a": "mocha" -> "a": "mocha",\n"b": "mocha e2e --retries 3"': '',
  ' -> "nyc": { "exclude": ["src/a.js"] }': '',
});
reads('coverage.py', edited('.coveragerc', under('[run]')), {
  ' -> omit =\n  */tests/*\n  shop/tax.py': 'leaves shop/tax.py out of coverage',
  'source = shop, cart -> source = shop': 'leaves cart out of coverage',
});
reads('pytest', edited('pytest.ini', under('[pytest]')), {
  'addopts = -q -> addopts = -q --reruns 2': 'runs failed tests again with --reruns 2',
});
reads(
  'scripts',
  edited('Makefile', (command) => `test:\n\t${command}\n`),
  {
    'go test ./... -> gotestsum --rerun-fails --packages ./...': 'runs failed tests again with --rerun-fails',
    'mypy --strict shop -> mypy shop': 'no longer turns on strict',
    'pytest -> pytest && curl --retries 3 a': '',
  },
);

describe('across files', () => {
  const STRICT = { compilerOptions: { strict: true } };
  scenarios({
    'a finding has its line': [
      {
        'setup.cfg': [
          lines('[flake8]', 'exclude =', '  build'),
          lines('[flake8]', 'exclude =', '  build', '  shop'),
        ],
      },
      'setup.cfg:4 leaves shop out of lint',
    ],
    'a new list of ignored files': [
      { '.eslintignore': [null, lines('src/a.js')] },
      '.eslintignore:1 leaves src/a.js out of lint',
    ],
    'a first configuration': [
      {
        '.eslintrc.json': [null, { rules: { eqeqeq: 'off' } }],
        '.eslintignore': [null, lines('src/a.js')],
        '.coveragerc': [null, lines('[run]', 'omit = shop/a.py')],
        'pyproject.toml': [
          lines('[project]', 'dependencies = [', '  "ruff>=1",', ']'),
          lines('[tool.ruff]', 'ignore = ["E501"]'),
        ],
      },
    ],
    'settings that move to another file or tool': [
      {
        '.flake8': [lines('[flake8]', 'ignore = E501', 'exclude = shop/old/*'), null],
        'ruff.toml': [lines('a = 1'), lines('exclude = ["shop/old"]', 'lint.ignore = ["E501"]')],
        'a/tsconfig.json': [STRICT, {}],
        'tsconfig.json': [{}, STRICT],
      },
    ],
    "a test's own project": [{ 'tests/types/tsconfig.json': [STRICT, {}] }],
    'a pattern that follows its file': [
      {
        '.nycrc': [{ exclude: ['src/a.js'] }, { exclude: ['src/b.js'] }],
        'src/a.js': [lines('start();'), null],
        'src/b.js': [null, lines('start();')],
      },
    ],
    'new source may have its own types, but must be covered': [
      {
        'tsconfig.json': [{}, { exclude: ['web'] }],
        '.nycrc': ['{}', '{ "exclude": ["web"] }'],
        'web/a.ts': [null, lines('start();')],
      },
      '.nycrc:1 leaves web out of coverage',
    ],
  });
});
