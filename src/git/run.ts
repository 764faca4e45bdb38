import { execFile } from 'node:child_process';
import { Refusal } from '../base/refusal.js';

export interface GitOptions {
  input?: string | Buffer;
  /** Added to the environment. */
  env?: Record<string, string>;
  signal?: AbortSignal;
}

const common: Record<string, string> = {};

/** Variables for every git command from now on. No other program sees them. */
export function addEnvironmentOfGit(env: Record<string, string>): void {
  Object.assign(common, env);
}

/** Runs git and returns what it printed. Paths are never quoted, and reading never takes the index lock. */
export function gitBytes(cwd: string, args: string[], options: GitOptions = {}): Promise<Buffer> {
  const env = {
    ...process.env,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    ...common,
    ...options.env,
  };
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      ['-c', 'core.quotePath=false', ...args],
      { cwd, env, encoding: 'buffer', maxBuffer: 256 * 2 ** 20, signal: options.signal, windowsHide: true },
      (error, stdout, stderr) => {
        if (error)
          reject(
            new Refusal(
              `git ${args.find((word) => /^[a-z][a-z-]*$/.test(word)) ?? ''} failed: ${stderr.toString().trim() || error.message}`,
            ),
          );
        else resolve(stdout);
      },
    );
    // git may exit before it reads its input; its exit status is what counts.
    child.stdin?.on('error', () => undefined).end(options.input);
  });
}

/** As `gitBytes`, as text without the last line end. */
export async function git(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  return (await gitBytes(cwd, args, options)).toString().replace(/\r?\n$/, '');
}

/** For questions that git answers "no" to by failing. */
export function tryGit(cwd: string, args: string[], options?: GitOptions): Promise<string | null> {
  return git(cwd, args, options).catch(() => null);
}

/** For commands that list paths with `-z`. */
export async function gitPaths(cwd: string, args: string[]): Promise<string[]> {
  return (await git(cwd, args)).split('\0').filter(Boolean);
}

/** Paths as the input of a command that reads them with `-z`. */
export function pathList(paths: string[]): string {
  return paths.map((path) => `${path}\0`).join('');
}

/** The environment in which git makes commits and reflog entries under this name. */
export function identity(name: string, email: string): Record<string, string> {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  };
}
