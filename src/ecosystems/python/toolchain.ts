// What `init` sets up for a Python project: its linters, and a workflow that installs what its tests need.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'smol-toml';
import { globSync } from 'tinyglobby';
import * as v from 'valibot';
import { readText } from '../../base/read-text.js';
import { quote } from '../../processes/quote.js';
import type { ProjectPlace, Toolchain } from '../ecosystem.js';
import { configuredLinters, isProgramIn, type Linter } from '../linters.js';
import { firstOf } from '../project-folders.js';
import { scriptFolders } from './interpreters.js';
import { testToolOf } from './test-tool.js';

const SETUP_PYTHON = 'actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0';

const LINTERS: Linter[] = [
  {
    name: 'ruff',
    command: 'ruff check --no-fix --output-format json',
    files: /^\.?ruff\.toml$/,
    section: /^\[tool\.ruff\b/m,
  },
  {
    name: 'flake8',
    command: 'flake8 --extend-exclude .venv,venv',
    files: /^\.flake8$/,
    section: /^\[flake8\]/m,
  },
  { name: 'mypy', command: 'mypy .', files: /^\.?mypy\.ini$/, section: /^\[(tool\.)?mypy\]/m },
  {
    name: 'pyright',
    command: 'pyright --outputjson',
    files: /^pyrightconfig\.json$/,
    section: /^\[tool\.pyright\]/m,
  },
];
const SETTINGS_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'mypy.ini', '.mypy.ini'];

const FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;
const REQUIREMENTS = [
  'requirements.txt',
  '{requirements[-_]{dev,test,tests},{dev,test,tests}[-_]requirements}.txt',
  'requirements/{dev,test,tests}.txt',
];

const Names = v.fallback(v.record(v.string(), v.unknown()), {});
const Pyproject = v.object({
  project: v.optional(v.object({ 'optional-dependencies': Names })),
  'build-system': v.optional(v.unknown()),
  'dependency-groups': Names,
});

export async function pythonLinters(dir: string): Promise<Record<string, string>> {
  const settings = SETTINGS_FILES.map((name) => readText(join(dir, name)) ?? '').join('\n');
  const checks = configuredLinters(
    dir,
    LINTERS.filter(isProgramIn(await scriptFolders({ cwd: dir, env: process.env, output: null }))),
    settings,
  );
  // Naming a folder would override the settings' own choice of files.
  if (checks.mypy && /^\[(tool\.)?mypy\](?:(?!^\[)[^])*^(files|packages|modules)\s*=/m.test(settings))
    checks.mypy = 'mypy';
  return checks;
}

export async function pythonToolchain(
  place: ProjectPlace,
  folders: string[],
  checks: string[],
): Promise<Toolchain | undefined> {
  const own: string[] = [];
  const testTools = new Set(checks.some((command) => /\bpytest\b/.test(command)) ? ['pytest'] : []);
  for (const folder of folders) {
    const path = join(place.dir, folder);
    // A test file that lies about in a project of another language is no reason to install Python.
    const isAnothers = ['package.json', 'go.mod'].some((name) => existsSync(join(path, name)));
    const hasOwnSettings = ['setup.py', 'pytest.ini', 'conftest.py', 'requirements.txt', 'manage.py'].some(
      (name) => existsSync(join(path, name)),
    );
    const testTool = await testToolOf(path);
    if (!existsSync(join(path, 'pyproject.toml')) && !((hasOwnSettings || !isAnothers) && testTool)) continue;
    own.push(folder);
    testTools.add(testTool ?? 'pytest');
  }
  if (own.length === 0) return undefined;
  const tools = LINTERS.map(({ name }) => name).filter((tool) =>
    checks.some((command) => command.startsWith(tool)),
  );
  // Django comes with the project's own requirements, in the version that they name.
  const forTests = testTools.has('pytest') ? ['pytest', 'pytest-cov'] : ['coverage'];
  const versionFile = firstOf(place, '.python-version');
  return {
    action: versionFile ? { uses: SETUP_PYTHON, with: { 'python-version-file': versionFile } } : undefined,
    install: pythonInstall(place.dir, own, [...forTests, ...tools]),
  };
}

/** `folders` are named from `dir`. `tools` are the packages that the project's tests and checks call. */
function pythonInstall(dir: string, folders: string[], tools: string[]): string[] {
  const packages = tools.join(' ');
  if (existsSync(join(dir, 'uv.lock')))
    return ['pipx install uv', 'uv sync --all-extras --all-packages', `uv pip install ${packages}`];
  if (existsSync(join(dir, 'poetry.lock')))
    return ['pipx install poetry', 'poetry install --all-extras', `poetry run pip install ${packages}`];

  const wanted = folders.flatMap((folder) => pipArguments(dir, folder));
  const needsNewPip = wanted.some((argument) => argument.startsWith('--group'));
  return [
    ...(needsNewPip ? ['python -m pip install --upgrade pip'] : []),
    [`python -m pip install ${packages}`, ...wanted].join(' '),
  ];
}

function pipArguments(dir: string, folder: string): string[] {
  const read = (name: string): string => readText(join(dir, folder, name)) ?? '';
  const [setupCfg, setupPy] = [read('setup.cfg'), read('setup.py')];
  const pyproject = readPyproject(read('pyproject.toml'));
  const inSetupCfg = /^\[options\.extras_require\]([^]*?)(?=^\[|(?![^]))/m
    .exec(setupCfg)?.[1]
    ?.match(/^[\w-]+(?=\s*=)/gm);
  const inSetupPy = /extras_require[^]*/.exec(setupPy)?.[0].match(/(?<=['"])[\w-]+(?=['"]\s*:)/g);
  const declared = [
    ...Object.keys(pyproject?.project?.['optional-dependencies'] ?? {}),
    ...(inSetupCfg ?? []),
    ...(inSetupPy ?? []),
  ];
  const extras = [...new Set(declared.filter((name) => FOR_TESTS.test(name)))].join(',');
  const isPackage = Boolean(pyproject?.project ?? pyproject?.['build-system'] ?? setupPy);
  const groups = Object.keys(pyproject?.['dependency-groups'] ?? {}).filter((name) => FOR_TESTS.test(name));
  const path = folder === '.' ? '.' : `./${folder}`;
  return [
    ...globSync(REQUIREMENTS, { cwd: join(dir, folder) })
      .sort()
      .map((name) => `-r ${quote(posix.join(folder, name))}`),
    ...(isPackage ? [`-e ${quote(extras ? `${path}[${extras}]` : path)}`] : []),
    ...groups.map(
      (group) => `--group ${quote(folder === '.' ? group : `${folder}/pyproject.toml:${group}`)}`,
    ),
  ];
}

/** pip will say what is wrong with a file that does not parse. */
function readPyproject(text: string): v.InferOutput<typeof Pyproject> | undefined {
  try {
    return v.parse(Pyproject, parse(text.trimStart()));
  } catch {
    return undefined;
  }
}
