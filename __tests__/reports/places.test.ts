import { describe, expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { junit, lcov, listed, readIn, readSamples } from '../support/reports.js';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const paths = ({ coverage }) => coverage.files.map(({ path }) => path);
const monorepo = Project.inGit(
  empty(
    ...['api', 'web'].flatMap((name) =>
      ['package.json', 'src/index.ts', `src/${name}.ts`, 'test/a.test.ts'].map(
        (file) => `packages/${name}/${file}`,
      ),
    ),
    'src/index.ts',
  ),
);
const readWith = (files, cwd) => readIn(monorepo.write(files), Object.keys(files), cwd);

describe('paths', () => {
  test.each([
    ['a container', '/app/packages/api/src/'],
    ['a container that holds one package', '/usr/src/app/src/'],
    ['Windows', 'C:\\Users\\Jö B\\shop\\packages\\api\\src\\'],
    ['a URL', 'file:///srv/my%20shop/packages/api/src/'],
    ['a package, downloaded elsewhere', 'src/'],
    ['a build folder', '../src/'],
  ])('from %s resolve, even that of a deleted file', async (_, folder) => {
    const report = ['index.ts', 'api.ts', 'gone.ts'].map((name) => lcov(folder + name, '1')).join('');
    const results = await readWith({ 'download/lcov.info': report });
    expect(paths(results)).toEqual(
      ['api.ts', 'gone.ts', 'index.ts'].map((name) => `packages/api/src/${name}`),
    );
    expect(results.notices).toEqual([expect.stringMatching(/^1 path .* packages\/api\/src\/gone.ts/)]);
  });

  test('the folder where the tests ran comes first', async () => {
    const results = await readWith({ 'download/lcov.info': lcov('src/index.ts', '1') }, 'packages/web');
    expect(paths(results)).toEqual(['packages/web/src/index.ts']);
  });

  test('Go import paths resolve through go.mod, and tests to their functions', async () => {
    const project = Project.inGit({
      ...empty('svc/api/api.go', 'svc/calc/calc.go'),
      'svc/go.mod': 'module example.com/app\n',
      'svc/calc/calc_test.go':
        'package calc\nfunc TestTable(t *testing.T) {}\nfunc TestWrong(t *testing.T) {\n',
    });
    const results = await readSamples(
      ['go-cover/coverpkg-set.out', 'go-json/subtests-build-failure.jsonl'],
      project,
    );
    expect(paths(results)).toEqual(['svc/api/api.go', 'svc/calc/calc.go']);
    const placeOf = (name) => results.tests.find((each) => each.name === name);
    expect(placeOf('TestTable/bad')).toMatchObject({
      suite: 'example.com/app/calc',
      file: 'svc/calc/calc_test.go',
      line: 2,
    });
    expect(placeOf('TestWrong').line).toBe(4);
  });

  test('Java packages resolve to source folders', async () => {
    const sources = ['apps/client', 'apps/server'].map((module) => `${module}/src/main/java/boot/Main.java`);
    const project = Project.inGit(empty(...sources, 'core/src/test/java/app/OrderTest.java'));
    const results = await readSamples(
      ['quirks/jacoco-aggregate-groups.xml', 'junit/surefire-reruns.xml'],
      project,
    );
    expect(paths(results)).toEqual(sources);
    expect(results.tests[0]).toMatchObject({
      suite: 'app.OrderTest',
      file: 'core/src/test/java/app/OrderTest.java',
      line: 6,
    });
  });

  test("a pytest test that is inherited from another file does not take that file's line", async () => {
    const testCase = (name, file) =>
      `<testcase classname="tests.test_disk.TestDisk" name="${name}" file="${file}" line="40"/>`;
    const cases = testCase('test_own', 'tests/test_disk.py') + testCase('test_shared', 'tests/stores.py');
    const project = new Project({ 'junit.xml': `<testsuite name="pytest">${cases}</testsuite>` });
    const { tests } = await readIn(project, ['junit.xml']);
    expect(tests.map(({ file, line }) => [file, line])).toEqual([
      ['tests/test_disk.py', 41],
      ['tests/test_disk.py', undefined],
    ]);
  });

  test("pytest's dotted names follow the disk where convention cannot tell", async () => {
    const report =
      '<testsuite name="pytest"><testcase classname="v1.2.test_a.lower_case" name="test_x"/></testsuite>';
    const project = new Project({ 'v1.2/test_a.py': '', 'junit.xml': report });
    expect(listed(await readIn(project, ['junit.xml']))).toEqual([
      'passed v1.2/test_a.py | lower_case::test_x',
    ]);
  });

  test.each([
    ['junit/pytest-mixed.xml', 'tests/test_cart.py'],
    ['jest-json/jest-mixed.json', 'test/money.test.js'],
  ])('%s names its tests alike with and without their file on disk', async (name, file) => {
    expect(listed(await readSamples([name], new Project(empty(file))))).toEqual(
      listed(await readSamples([name])),
    );
  });
});

describe('merging', () => {
  test.each([
    ['beside their sources', (name) => `packages/${name}/coverage`],
    ['as artifacts', (name) => `download/results-${name}`],
  ])('two packages with a test of the same name stay two, %s', async (_, folder) => {
    const files = Object.fromEntries(
      ['api', 'web'].map((name) => [`${folder(name)}/junit.xml`, junit('test/a.test.ts', 'works')]),
    );
    expect(listed(await readWith(files))).toEqual(
      ['api', 'web'].map((name) => `passed packages/${name}/test/a.test.ts | works`),
    );
  });

  test('two packages with a src/index.ts stay two, with or without their sources', async () => {
    const files = {
      'packages/api/coverage/lcov.info': lcov('src/index.ts', '10'),
      'packages/web/coverage/lcov.info': lcov('src/index.ts', '01'),
    };
    for (const results of [await readWith(files), await readIn(new Project(files), Object.keys(files))])
      expect(paths(results)).toEqual(['packages/api/src/index.ts', 'packages/web/src/index.ts']);
  });

  test('a test in two shards is one, and a failure in either stands', async () => {
    const passing = junit('packages/api/test/a.test.ts', 'twice', 'twice');
    const results = await readWith({
      '1.xml': passing,
      '2.xml': passing.replace('/>', '><failure/></testcase>'),
    });
    expect(results.tests.map(({ outcome }) => outcome)).toEqual(['failed', 'passed']);
  });

  test('one run in three formats counts once, under the richest names', async () => {
    const all = await readSamples([
      'ctrf/jest.json',
      'junit/jest-junit-suite-errors.xml',
      'jest-json/jest-mixed.json',
    ]);
    expect(listed(all)).toEqual(listed(await readSamples(['jest-json/jest-mixed.json'])));
  });

  test('different runs that share one name are not taken for the same', async () => {
    const results = await readWith({
      'a.xml': junit('Cart', 'works', 'adds'),
      'b.tap': '1..3\nok 1 - works\nok 2 - x\nok 3 - y\n',
    });
    expect(results.tests).toHaveLength(5);
  });
});

test("a path that is not under the others' prefix is placed by its ending, if that is unique", async () => {
  const sources = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `src/${name}.ts`);
  const project = Project.inGit(
    empty(
      ...sources,
      'libs/shared/util.ts',
      'tools/gen/out.ts',
      'x/lib/twin.ts',
      'y/lib/twin.ts',
      'web/src/gone.ts',
    ),
  );
  const strays = [
    'shared/util.ts',
    'build/gen/out.ts',
    'lib/twin.ts',
    'old/src/a.ts',
    'node_modules/src/gone.ts',
  ];
  for (const prefix of ['', '/app/', `${project.root}/`]) {
    project.write({ 'lcov.info': [...sources, ...strays].map((path) => lcov(prefix + path, '')).join('') });
    const placed = paths(await readIn(project, ['lcov.info']));
    expect(placed).toEqual(
      expect.arrayContaining([
        ...sources,
        'libs/shared/util.ts',
        'tools/gen/out.ts',
        'lib/twin.ts',
        'old/src/a.ts',
      ]),
    );
    expect(placed).not.toContain('web/src/gone.ts');
  }
});

test('Go blocks that never ran and lie where the file has no text are stale', async () => {
  const profile = (...blocks) => `mode: set\n${blocks.map((block) => `shop/a.go:${block}\n`).join('')}`;
  const statements = async (...blocks) => {
    const project = Project.inGit({
      'go.mod': 'module shop\n',
      'a.go': 'package a\n\nfunc A() int {\n\treturn 1\n}\n\nfunc B() { b() }\n\n// End.\n',
      'cover.out': profile(...blocks),
    });
    return (await readIn(project, ['cover.out'])).coverage.statements;
  };
  const today = ['3.14,5.2 1 1', '7.10,7.17 1 0'];
  expect(await statements(...today, '3.14,5.2 1 0', '9.10,9.30 1 0', '11.14,13.2 1 0')).toEqual({
    covered: 1,
    total: 2,
  });
  // A block that ran there shows that this is not the text that was measured.
  expect(await statements(...today, '11.14,13.2 1 0', '15.14,17.2 1 1')).toEqual({ covered: 2, total: 4 });
});
