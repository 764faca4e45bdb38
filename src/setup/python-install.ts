// How a workflow installs Python projects, with what their tests need.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { parse } from 'smol-toml';
import { globSync } from 'tinyglobby';
import * as v from 'valibot';
import { quote } from '../processes/quote.js';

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

/** `folders` are named from `dir`. `tools` are the packages that the project's checks call. */
export async function pythonInstall(dir: string, folders: string[], tools: string[]): Promise<string[]> {
  const packages = ['pytest', 'pytest-cov', ...tools].join(' ');
  if (existsSync(join(dir, 'uv.lock')))
    return ['pipx install uv', 'uv sync --all-extras --all-packages', `uv pip install ${packages}`];
  if (existsSync(join(dir, 'poetry.lock')))
    return ['pipx install poetry', 'poetry install --all-extras', `poetry run pip install ${packages}`];

  const wanted = (await Promise.all(folders.map((folder) => pipArguments(dir, folder)))).flat();
  const needsNewPip = wanted.some((argument) => argument.startsWith('--group'));
  return [
    ...(needsNewPip ? ['python -m pip install --upgrade pip'] : []),
    [`python -m pip install ${packages}`, ...wanted].join(' '),
  ];
}

async function pipArguments(dir: string, folder: string): Promise<string[]> {
  const read = (name: string): Promise<string> => readFile(join(dir, folder, name), 'utf8').catch(() => '');
  const [pyprojectText, setupCfg, setupPy] = await Promise.all([
    read('pyproject.toml'),
    read('setup.cfg'),
    read('setup.py'),
  ]);
  const pyproject = readPyproject(pyprojectText);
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
