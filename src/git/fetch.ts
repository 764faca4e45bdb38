import { git, addEnvironmentOfGit } from './run.js';

export interface Remote {
  url: string;
  token: string;
}

/**
 * Settings for git, in the environment, where they are in no file and no process argument. This variable is how git
 * passes on `-c`; the better known GIT_CONFIG_COUNT is ignored before 2.31.
 */
export function configEnvironment(settings: [string, string][]): Record<string, string> {
  const added = settings.map((setting) => `'${setting.join('=').replaceAll("'", String.raw`'\''`)}'`);
  return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS, ...added].filter(Boolean).join(' ') };
}

/**
 * For all of the owner's addresses, as Git LFS and submodules use others there. Not for the whole server, whose store
 * of LFS files comes with a token of its own.
 */
export function credentialsFor({ url, token }: Remote): Record<string, string> {
  const header = `http.${new URL('.', url).href}.extraheader`;
  return configEnvironment([
    // The empty value drops a header that the checkout kept: GitHub refuses a request with two.
    [header, ''],
    [header, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`],
    ['credential.helper', ''],
  ]);
}

export const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-recurse-submodules',
  '--no-write-fetch-head',
  '--no-auto-gc',
];

/** Makes sure that the clone has `commit`. No ref moves, and a full clone stays full. */
export async function fetchCommit(
  root: string,
  commit: string,
  remote: Remote,
  signal?: AbortSignal,
): Promise<void> {
  // One question for both: git leaves out the line of a commit that it lacks.
  const answers = await git(root, [
    'rev-parse',
    '--is-shallow-repository',
    '--revs-only',
    '--end-of-options',
    `${commit}^{commit}`,
  ]);
  const [shallow, found] = answers.split('\n');
  if (found) return;
  const depth = shallow === 'true' ? ['--depth=1'] : [];
  await git(root, [...FETCH, ...depth, '--', remote.url, commit], { signal });
}

/** A partial clone and Git LFS download files in the middle of any command, so every command gets the token. */
export function authenticate(remote: Remote): void {
  addEnvironmentOfGit(credentialsFor(remote));
}

/** Gives a shallow clone `count` more generations of the ancestors of `commit`. */
export async function fetchAncestors(
  root: string,
  { commit, count }: { commit: string; count: number },
  remote: Remote,
  signal?: AbortSignal,
): Promise<void> {
  if (!(await isShallow(root))) return;
  await git(root, [...FETCH, `--deepen=${count}`, '--', remote.url, commit], {
    signal,
  });
}

async function isShallow(root: string): Promise<boolean> {
  return (await git(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** Read from the commit itself, since a shallow clone hides its parents from every other command. */
export async function readCommit(root: string, commit: string): Promise<{ parents: string[]; time: number }> {
  const [header = ''] = (await git(root, ['cat-file', 'commit', commit])).split('\n\n');
  return {
    parents: header.match(/(?<=^parent )\w+$/gm) ?? [],
    time: Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1]) * 1000,
  };
}
