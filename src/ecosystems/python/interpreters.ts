// Which Python a project uses, and what is installed in it.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import which from 'which';
import { ask, type Launch, type Supervision } from '../../processes/launch.js';
import { foldersUpFrom, namesIn } from '../project-folders.js';

export const SCRIPTS_FOLDER = process.platform === 'win32' ? 'Scripts' : 'bin';

export function interpreterIn(environment: string): string {
  return join(environment, SCRIPTS_FOLDER, process.platform === 'win32' ? 'python.exe' : 'python');
}

/** The folders in which a project's virtual environment may be, likeliest first. */
function usualEnvironments(cwd: string, env: NodeJS.ProcessEnv): string[] {
  const local = foldersUpFrom(cwd).flatMap((folder) =>
    ['.venv', 'venv', 'env'].map((name) => join(folder, name)),
  );
  return [...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []), ...local];
}

/** The virtual environments that a project may be using, likeliest first. */
export async function* environmentsOf(supervision: Supervision): AsyncGenerator<string> {
  const { cwd, env } = supervision;
  const exists = (folder: string): boolean => existsSync(interpreterIn(folder));
  yield* usualEnvironments(cwd, env).filter(exists);
  for (const [file, program] of [
    ['poetry.lock', 'poetry env info --path'],
    ['Pipfile', 'pipenv --venv'],
  ] as const) {
    const answer = existsSync(join(cwd, file)) ? await ask({ program }, supervision) : null;
    if (answer?.exitCode === 0) yield* answer.tail.split('\n').slice(-1).filter(exists);
  }
}

export type PythonCommand = Launch & { args: string[] };

/** The ways to start the Python that a project may be using, likeliest first. */
export async function* interpretersOf(supervision: Supervision): AsyncGenerator<PythonCommand> {
  for await (const environment of environmentsOf(supervision)) {
    const program = interpreterIn(environment);
    yield { program, args: [], env: { VIRTUAL_ENV: environment }, path: [dirname(program)] };
  }
  for (const program of ['python', 'python3']) yield { program, args: [] };
}

/** Poetry and Pipenv keep their environments elsewhere, and are asked only if there is no other. */
export async function scriptFolders(supervision: Supervision): Promise<string[]> {
  const { cwd, env } = supervision;
  const usual = usualEnvironments(cwd, env).filter((folder) => existsSync(join(folder, 'pyvenv.cfg')));
  if (usual.length > 0) return usual.map((folder) => join(folder, SCRIPTS_FOLDER));
  for await (const folder of environmentsOf(supervision)) return [join(folder, SCRIPTS_FOLDER)];
  return [];
}

/** The names of the `.dist-info` folders hold the versions. */
export function installedPackages(cwds: string[], env: NodeJS.ProcessEnv): string[][] {
  const onPath = ['python', 'python3', 'pytest'].flatMap(
    (name) => which.sync(name, { path: env.PATH, nothrow: true }) ?? [],
  );
  const prefixes = new Set([
    ...cwds.flatMap((cwd) => usualEnvironments(cwd, env)),
    ...onPath.map((path) => dirname(dirname(path))),
    ...[join(homedir(), '.local'), '/usr/local'],
  ]);
  return [...prefixes].map((prefix) => {
    const lib = join(prefix, 'lib');
    const versions = namesIn(lib).filter((name) => name.startsWith('python'));
    return ['', ...versions].flatMap((version) =>
      ['site-packages', 'dist-packages'].flatMap((name) => namesIn(join(lib, version, name))),
    );
  });
}
