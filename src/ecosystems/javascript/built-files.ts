// Signs that tests use the output of a build, which git ignores.
import { readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { readText } from '../../base/read-text.js';
import { isTestFile } from '../../engine/model/paths.js';
import { isIgnored, projectFiles } from '../../git/files.js';
import type { Package } from './package.js';
import { specifiersIn } from './source.js';

const OUTPUT_FOLDER = /^(dist([.-]\w+)?|\.?build|libs?|out|\.?output|esm?|cjs|compiled)$/;
const RUNTIME_CONDITIONS = /^(\.|\.\/.*|node|import|require|module-sync|default)$/;
const CODE = /\.[cm]?[jt]sx?$/;
/** Browser tests and tests of types have scripts of their own, and a fixture is not a test. */
const NOT_RUN = /(^|[/._-])(e2e|cy|cypress|playwright|test-d|fixtures?)[/._]/;

const USES_FILE = /\b(__dirname|import\.meta|(exec|spawn|fork)\w*\s*[(`])/;
const RUNNER_SETTINGS = /^(vite(st)?|jest)\.(config|workspace|shared)\./;

const textOf = (path: string): string => readText(path) ?? '';

async function anyIgnored(folder: string, paths: string[]): Promise<boolean> {
  for (const path of new Set(paths)) if (await isIgnored(folder, path)) return true;
  return false;
}

/** Importing the package by its name loads a file that git ignores. */
export async function hasBuiltEntry({ folder }: Package): Promise<boolean> {
  const manifest = textOf(join(folder, 'package.json'));
  const { exports, main } = JSON.parse(manifest) as { exports?: unknown; main?: unknown };
  // A `main` of `dist` may name a folder that is not there yet, and git must be told that it is one.
  const paths = targetsOf(exports ?? main).map((path) => (/\.\w+$/.test(path) ? path : `${path}/index.js`));
  return anyIgnored(
    folder,
    paths.filter((path) => CODE.test(path)).map((path) => path.replace('*', 'x')),
  );
}

function targetsOf(entry: unknown): string[] {
  if (typeof entry === 'string') return [entry];
  return Object.entries(entry ?? {}).flatMap(([key, value]) =>
    Array.isArray(entry) || RUNTIME_CONDITIONS.test(key) ? targetsOf(value) : [],
  );
}

/** The test runner's settings in one of `folders` resolve the package's name to its source. */
export async function isAliased({ name = '' }: Package, folders: string[]): Promise<boolean> {
  const textsIn = async (folder: string, pattern: RegExp): Promise<string[]> => {
    const files = (await readdir(folder)).filter((file) => pattern.test(file));
    return files.map((file) => textOf(join(folder, file)));
  };
  const read = async (pattern: RegExp): Promise<string> =>
    (await Promise.all(folders.map((folder) => textsIn(folder, pattern)))).flat().join('\n');
  const settings = await read(RUNNER_SETTINGS);
  const aliases = /tsconfig-?paths|pathsToModuleNameMapper|nxViteTsPaths/i.test(settings)
    ? settings + (await read(/^tsconfig.*\.json$/))
    : (/\b(alias|moduleNameMapper)\b[^]*/.exec(settings)?.[0] ?? '');
  const scope = /^@[^/]+\//.exec(name)?.[0];
  const spellings = [`${name}'`, `${name}"`, `${name}$`, ...(scope ? [`${scope}*`, `${scope}(`] : [])];
  return spellings.some((spelling) => aliases.replaceAll('\\', '').includes(spelling));
}

/** Those of `packages` whose output the tests of `tester` name. `words` are those of its test script. */
export async function outputsNamedBy(
  tester: Package,
  words: string[],
  packages: Package[],
): Promise<Package[]> {
  const paths = new Set(words.map((word) => resolve(tester.folder, word)));
  const imported = new Set<string>();
  for (const file of await projectFiles(tester.folder)) {
    if (!CODE.test(file) || !isTestFile(file) || NOT_RUN.test(file)) continue;
    const text = textOf(join(tester.folder, file));
    const from = dirname(join(tester.folder, file));
    for (const specifier of specifiersIn(text)) {
      if (specifier.startsWith('.')) imported.add(resolve(from, specifier));
      else if (`${specifier}/`.startsWith(`${tester.name ?? ''}/`)) imported.add(tester.folder);
    }
    for (const path of filesUsedIn(text))
      paths.add(resolve(path.startsWith('..') ? from : tester.folder, path));
  }

  const named: Package[] = [];
  for (const each of packages) {
    const outputs = [...paths, ...imported].flatMap((path) => outputFolderOf(each, path) ?? []);
    const importsEntry = imported.has(each.folder) && !(await isAliased(each, [tester.folder]));
    if ((await anyIgnored(each.folder, outputs)) || (importsEntry && (await hasBuiltEntry(each))))
      named.push(each);
  }
  return named;
}

/** Paths that a test starts or opens. A path elsewhere in a test is more often data. */
function filesUsedIn(text: string): string[] {
  return text
    .split('\n')
    .filter((line) => USES_FILE.test(line))
    .flatMap((line) => line.replace(/['"],\s*['"]/g, '/').match(/[\w.-]*(\/[\w.-]+)+/g) ?? [])
    .map((path) => path.replace(/^\/(?=\.\.)/, ''));
}

/** A folder further down, such as `test/tmp/dist`, is usually written by the test itself. */
function outputFolderOf({ folder }: Package, path: string): string | undefined {
  const [before, name = ''] = path.slice(folder.length).split(/[\\/]/);
  return path.startsWith(folder) && before === '' && OUTPUT_FOLDER.test(name) ? `${name}/` : undefined;
}
