// The commands that check a TypeScript project. In Vite's templates, `tsconfig.json` only refers to other
// configurations, so a plain `tsc --noEmit` reads no file and always passes.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import { pathBetween } from '../../base/paths.js';
import { readText } from '../../base/read-text.js';
import { quote } from '../../processes/quote.js';
import { printedBy } from '../printed-by.js';
import { stringsIn, tableOf } from '../workspace.js';
import { binFolders, NO_DOWNLOADS, readPackage, toolCommand, type Package } from './package.js';
import { adaptScript } from './script.js';
import { afterProgram } from './tool.js';

const LISTING_TIMEOUT_MS = 60_000;

interface Configuration {
  path: string;
  references: string[];
}

/**
 * Name -> command, for `tsconfig.json` in `folder` and the configurations that it refers to. The commands are for
 * the folder of `project`, which has the compiler.
 */
export async function typeChecks(project: Package, folder: string): Promise<Record<string, string>> {
  // tsc itself does not read `.vue` files.
  const compiler = project.dependencies.includes('vue-tsc') ? 'vue-tsc' : 'tsc';
  const root = join(folder, 'tsconfig.json');
  const withSource: Configuration[] = [];
  for (const configuration of configurationsFrom(root))
    if (await readsSource(project, compiler, configuration.path)) withSource.push(configuration);

  const named = (path: string): string => pathBetween(project.folder, path);
  const command = (flags: string): string => toolCommand(project, `${compiler} ${flags} --pretty false`);
  // A project imports the output of those that it refers to. The root's reference to a file beside it only lists that.
  const needsOutput = withSource.some(({ path, references }) =>
    references.some((other) => path !== root || dirname(other) !== folder),
  );
  // Without `--force`, tsc goes by the times of files, and those of a scratch copy say nothing.
  if (needsOutput) return { [nameOf(named(root))]: command(`--build ${quote(named(root))} --force`) };
  const paths = withSource.map(({ path }) => named(path));
  return Object.fromEntries(
    paths.map((path) => [
      nameOf(path),
      command(path === 'tsconfig.json' ? '--noEmit' : `--noEmit --project ${quote(path)}`),
    ]),
  );
}

function nameOf(path: string): string {
  if (path === 'tsconfig.json') return 'typecheck';
  return `typecheck (${basename(path) === 'tsconfig.json' ? dirname(path) : path})`;
}

function configurationsFrom(root: string): Configuration[] {
  const paths = new Set([root]);
  const found: Configuration[] = [];
  for (const path of paths) {
    if (!existsSync(path)) continue;
    const { references: listed } = settingsIn(path);
    const references = (Array.isArray(listed) ? listed : [])
      .flatMap((reference) => stringsIn(tableOf(reference).path))
      .map((target) => configurationAt(resolve(dirname(path), target)));
    found.push({ path, references });
    for (const reference of references) paths.add(reference);
  }
  return found;
}

function configurationAt(path: string): string {
  return path.endsWith('.json') ? path : join(path, 'tsconfig.json');
}

function settingsIn(path: string): Record<string, unknown> {
  return tableOf(parse(readText(path) ?? ''));
}

/** The compiler lists what it would read. Where it cannot, as before an install, the settings have to tell. */
async function readsSource(project: Package, compiler: string, path: string): Promise<boolean> {
  const { files, include, extends: base } = settingsIn(path);
  const namesNothing = Array.isArray(files) && files.length + stringsIn(include).length === 0;
  if (namesNothing && base === undefined) return false;
  const program = toolCommand(project, `${compiler} --listFilesOnly --pretty false --project ${quote(path)}`);
  const answer = await printedBy(
    { program, env: NO_DOWNLOADS, path: binFolders(project.folder) },
    { cwd: project.folder, env: process.env, output: null, timeoutMs: LISTING_TIMEOUT_MS },
  );
  const lines = answer?.stdout.split(/\r?\n/) ?? [];
  const isOwn = (line: string): boolean =>
    existsSync(line) && !/\/(node_modules|\.yarn)\//.test(`/${pathBetween(project.folder, line)}`);
  if (lines.some(isOwn)) return true;
  const foundNoInput = lines.some((line) => /\berror TS1800[23]\b/.test(line));
  return !(answer?.exitCode === 0 || foundNoInput || namesNothing);
}

/** Whether a line calls the compiler, by itself or through scripts, and no such call reads a source file. */
export async function checksNoTypes(line: string, dir: string): Promise<boolean> {
  const project = await readPackage(dir);
  if (!project) return false;
  const commands: string[][] = [];
  adaptScript(' ', {
    project: { ...project, scripts: { ...project.scripts, ' ': line } },
    tools: [],
    adapt: () => null,
    leavesOut: (words) => commands.push(words) > 0,
  });
  for (const words of commands) {
    const at = afterProgram(words, /^(vue-)?tsc$/);
    // Another command may check types too, or change the folder.
    if (at < 0) return false;
    const args = words.slice(at);
    const flagAt = args.findIndex((arg) => /^(-p|--project)$/.test(arg));
    if (args.some((arg) => /^(-b|--build)$|\.[cm]?tsx?$/.test(arg))) return false;
    const path = configurationAt(resolve(dir, flagAt < 0 ? '.' : (args[flagAt + 1] ?? '.')));
    if (await readsSource(project, basename(words[at - 1] ?? ''), path)) return false;
  }
  return commands.length > 0;
}
