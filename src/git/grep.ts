import { git } from './run.js';

export interface Match {
  path: string;
  text: string;
}

/** The lines that hold one of `words`, in the text files that git does not ignore. `pathspecs` narrow those. */
export async function linesWith(root: string, words: string[], pathspecs: string[]): Promise<Match[]> {
  const flags = ['--untracked', '-I', '-F', '-z', '--no-color', '--no-line-number', '--no-column', '-f', '-'];
  const input = words.map((word) => `${word}\n`).join('');
  const found = await git(root, ['grep', ...flags, '--', ...pathspecs], { input }).catch((error: unknown) => {
    // Finding nothing is the one failure that git has no word for.
    if (error instanceof Error && error.message.includes('Command failed')) return '';
    throw error;
  });
  return [...found.matchAll(/^([^\0\n]*)\0(.*)/gm)].map(([, path = '', text = '']) => ({ path, text }));
}
