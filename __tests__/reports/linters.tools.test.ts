// What real linters hide, wrap, move or leave undone.
import { expect, it } from 'vitest';
import { readCheckOutput } from '../../src/reports/lint/check-output.js';
import { Project, run, scratchFolder } from '../support/project.js';

/** Gives a function that commits files, records them, and tells what was found. */
function recording(files, command) {
  const project = Project.inGit({ ...files, '.quality-ratchet.json': { checks: { lint: command } } });
  const env = { GOLANGCI_LINT_CACHE: scratchFolder(), PYLINTHOME: scratchFolder(), GOPROXY: 'off' };
  return async (work = {}) => {
    project.commit(work);
    const { json } = await project.json(['record'], { env });
    // These projects have no tests, which is a cause of `not-checked` too.
    const ofLint = json.findings.filter((finding) => /lint/.test(JSON.stringify(finding)));
    const fired = ofLint.map(({ rule, inherited }) => (inherited ? 'inherited' : rule));
    return { fired, ...json.current.lint };
  };
}

it("mypy's pretty output has the findings of its plain output", async () => {
  const { root } = new Project({
    'a.py': `def f(a: int) -> str:
    return a
def a_function_with_a_long_name(argument: dict[str, list[int]]) -> None: ...
a_function_with_a_long_name({"a.py:3: error: x": 3.4})
reveal_type(f)
f(b)
`,
    [`${'long_'.repeat(15)}name.py`]: 'y: int = ""\n',
  });
  const read = async (...flags) => {
    const { stdout: output, code: exitCode } = await run('mypy', [...flags, '.'], { cwd: root });
    return readCheckOutput({ name: 'types', command: 'mypy', output, exitCode }, { root, cwd: root });
  };
  const pretty = await read('--pretty');
  expect(pretty.findings.map(({ rule }) => rule).sort()).toEqual([
    'assignment',
    'dict-item',
    'name-defined',
    'return-value',
  ]);
  expect(pretty).toEqual(await read());
});

it("Pylint's findings about several modules are known by those modules", async () => {
  const copy = (name) =>
    `def f(a):\n${[1, 2, 3, 4, 5].map((n) => `    print(a, "${name}", ${n})\n`).join('')}`;
  const record = recording(
    { 'a.py': `import b\n${copy('x')}`, 'b.py': `import a\n${copy('x')}`, 'c.py': '', 'd.py': '' },
    'pylint --disable=all --enable=duplicate-code,cyclic-import *.py',
  );
  expect(await record()).toMatchObject({ total: 2 });
  expect(await record({ 'z.py': 'Z = 1\n' })).toEqual({ fired: [], total: 2, added: 0, fixed: 0 });
  expect(await record({ 'b.py': 'import a\n', 'c.py': copy('y'), 'd.py': copy('y') })).toEqual({
    fired: ['lint-added'],
    total: 2,
    added: 1,
    fixed: 1,
  });
});

const GO_MOD = 'module example.test/shop\n\ngo 1.22\n';

it('a new finding does not hide behind the cap of golangci-lint', async () => {
  const saves = (count) =>
    `package shop\n\nfunc save(int) error { return nil }\n\nfunc Run() {\n${Array.from({ length: count }, (_, n) => `\tsave(${n})\n`).join('')}}\n`;
  const record = recording(
    { 'go.mod': GO_MOD, 'a.go': saves(4) },
    'golangci-lint run --allow-parallel-runners --enable-only errcheck',
  );
  await record();
  expect(await record({ 'a.go': saves(5) })).toEqual({ fired: ['lint-added'], total: 5, added: 1, fixed: 0 });
});

it('go vet fixes nothing when it stops before it lints', async () => {
  const record = recording(
    {
      'go.mod': GO_MOD,
      'app/a.go': 'package app\n\nimport _ "example.test/shop/lib"\n\nfunc F(a int) {\n\ta = a\n}\n',
      'lib/lib.go': 'package lib\n',
    },
    'go vet ./app',
  );
  expect(await record()).toMatchObject({ total: 1 });
  for (const work of [
    { 'go.mod': `${GO_MOD}bogus line\n` },
    { 'go.mod': GO_MOD, 'lib/lib.go': 'package lib\n\nimport _ "nowhere"\n' },
    { 'lib/lib.go': 'package lib\n\nvar A int = ""\n' },
  ])
    expect(await record(work)).toMatchObject({ fired: expect.arrayContaining(['not-checked']), fixed: 0 });
  expect(await record({ 'lib/lib.go': 'package lib\n' })).toMatchObject({ fired: [], total: 1, added: 0 });
});
