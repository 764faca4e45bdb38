// A diff of two texts that are in no repository.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, Refusal } from '../base/refusal.js';
import { git } from './run.js';

// How the user likes diffs shown, and line ends converted, must not hide a difference.
const SETTINGS = ['-c', 'core.autocrlf=false', '-c', 'diff.suppressBlankEmpty=false'];
const FLAGS = ['--text', '--no-color', '--no-ext-diff', '--no-textconv', '--inter-hunk-context=0'];

/** The lines of a unified diff, from its first `@@` on. */
export async function diffOfTexts(before: string, after: string, context: number): Promise<string[]> {
  if (before === after) return [];
  const folder = await mkdtemp(join(tmpdir(), 'quality-ratchet-'));
  try {
    await Promise.all([writeFile(join(folder, 'a'), before), writeFile(join(folder, 'b'), after)]);
    const args = ['diff', '--no-index', ...FLAGS, `--unified=${context}`, '--output=diff', 'a', 'b'];
    // Git exits with 1 for files that differ, so only the lack of a diff shows that it failed.
    const said = await git(folder, [...SETTINGS, ...args], { env: { GIT_DIFF_OPTS: '' } }).catch(causeOf);
    const lines = (await readFile(join(folder, 'diff'), 'utf8').catch(() => '')).split('\n');
    const first = lines.findIndex((line) => line.startsWith('@@'));
    if (first < 0) throw new Refusal(`The outputs differ, but git made no diff of them. ${said}`);
    return lines.slice(first, -1);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
