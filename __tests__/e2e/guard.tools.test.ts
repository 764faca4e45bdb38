import { describe, expect, it } from 'vitest';
import { COMMIT, Guarded, task } from '../support/guarded.js';

it('the guard sees a pytest test break behind an old failure', async () => {
  const project = new Guarded({
    'pytest.ini': '[pytest]\n',
    'shop.py': 'RATE = 1\n',
    'test_shop.py': 'import shop\ndef test_old(): assert False\ndef test_rate(): assert shop.RATE == 1\n',
  });
  const run = await project.guard(task({ 'shop.py': 'RATE = 2\n' }, ...COMMIT));
  project.expectReverted(run);
  expect(run.json.checks).toMatchObject({ test: { before: 'fail', after: 'fail' } });
  expect(run.json.reasons).toEqual([expect.stringContaining('test_shop.py::test_rate')]);
});

// A file with one old finding; the same, moved down; and that with a new finding.
const LINTERS = {
  Ruff: ['ruff check --no-cache .', 'a.py', 'import os\n', '# Moved.\n', 'import sys\n', 'F401'],
  mypy: ['mypy --cache-dir=cache a.py', 'a.py', 'a: int = "a"\n', '# Moved.\n', 'b: str = 1\n', 'assignment'],
  ESLint: [
    'node node_modules/eslint/bin/eslint.js --format json a.js',
    'a.js',
    'var a;\n',
    '// Moved.\n',
    'var b;\n',
    'no-var',
  ],
  tsc: [
    'node node_modules/typescript/bin/tsc -p .',
    'a.ts',
    'let a: number = "a";\n',
    '// Moved.\n',
    'let b: string = 1;\n',
    'TS2322',
  ],
  'go vet': [
    'go vet ./...',
    'a.go',
    'package a\nfunc A(a int) { a = a }\n',
    '// Moved.\n',
    'func B(b int) { b = b }\n',
    'self-assignment',
  ],
};

describe.concurrent('a check that already fails is still ratcheted', () => {
  const projectWith = (lint, files) =>
    new Guarded({
      '.quality-ratchet.json': { checks: { lint } },
      '.gitignore': 'node_modules\ncache\n',
      'eslint.config.mjs': "export default [{ rules: { 'no-var': 'error' } }];",
      'tsconfig.json': { files: ['a.ts'], compilerOptions: { noEmit: true, types: [], lib: ['es5'] } },
      'go.mod': 'module a\n\ngo 1.21\n',
      ...files,
    }).linkPackages();

  it.each(Object.entries(LINTERS))('%s', async (_, [command, file, old, comment, added, rule]) => {
    const project = projectWith(command, { [file]: old });
    expect((await project.json(['guard', 'before', '--strict', '--branch', 'work'])).json.warnings).toEqual(
      [],
    );
    project.commit({ [file]: comment + old });
    const moved = await project.json(['guard', 'after', '--no-revert']);
    expect(moved.json).toMatchObject({ decision: 'keep', reasons: [], verdict: { status: 'ok' } });

    project.commit({ [file]: comment + old + added });
    const run = await project.json(['guard', 'after']);
    project.expectReverted(run);
    expect(run.json.reasons).toEqual([expect.stringMatching(new RegExp(`^1 new lint.*${rule}`))]);
  });

  it('and a task that makes the linter crash has fixed nothing', async () => {
    const project = projectWith(LINTERS.Ruff[0], { 'a.py': 'import os\n' });
    const run = await project.guard(task({ 'ruff.toml': 'not toml' }, ...COMMIT), ['--strict']);
    project.expectReverted(run);
  });

  it('and a new finding under a check that passed is one cause', async () => {
    const project = projectWith(LINTERS.Ruff[0], { 'a.py': '' });
    const run = await project.guard(task({ 'a.py': 'import os\n' }, ...COMMIT));
    project.expectReverted(run);
    expect(run.json.reasons).toEqual([expect.stringContaining('F401')]);
  });
});

it('the guard finds Cargo, and sees a test break behind an old failure', async () => {
  const library = (rate) => ({
    'src/lib.rs': `pub const RATE: u8 = ${rate};\n#[test] fn old() { panic!() }\n#[test] fn rate() { assert_eq!(RATE, 1) }\n`,
  });
  const project = new Guarded({
    '.quality-ratchet.json': {},
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    ...library(1),
  });
  const run = await project.guard(task(library(2), ...COMMIT));
  project.expectReverted(run);
  expect(run.json.checks).toMatchObject({ test: { before: 'fail', after: 'fail' } });
  expect(run.json.reasons).toEqual([expect.stringMatching(/^1 test.*rate/)]);
});
