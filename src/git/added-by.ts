import { tryGit } from './run.js';

/** The oldest first-parent commit of HEAD that brought `text` into a file. */
export async function commitThatAdded(root: string, path: string, text: string): Promise<string | undefined> {
  const flags = ['--first-parent', '--format=%H', '--no-patch', '--no-show-signature', `-S${text}`];
  const found = await tryGit(root, ['log', ...flags, 'HEAD', '--', path]);
  return found?.split('\n').findLast(Boolean);
}
