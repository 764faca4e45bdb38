// Only plumbing commands are used here, since those ignore how a user likes diffs shown.
import { Refusal } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import type { Diff, FileDiff, FileVersion, Hunk } from '../engine/model/diff.js';
import { isAuthored, isTestFile, sizeLimit } from '../engine/model/paths.js';
import { git, gitBytes } from './run.js';
import { snapshotTree } from './snapshot.js';

const MAX_TEXT_MB = 100;
const MOST_TESTS_FOUND = 20;

interface TreeFile {
  path: string;
  mode: string;
  blob: string;
}

interface Pair {
  before: TreeFile | null;
  after: TreeFile | null;
}

/** From one commit or tree to another, or to the working tree with its untracked files. */
export async function readDiff(root: string, from: string, to?: string): Promise<Diff> {
  const end = to ?? (await snapshotTree(root, { skipLarge: true }));
  const pairs = await changedPairs(root, from, end).catch(async (error: unknown) => {
    await refuseMissing(root, [from, end]);
    throw error;
  });
  const read = await readerOf(
    root,
    pairs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()),
  );
  const version = (file: TreeFile | null): FileVersion | null => file && read(file);
  const files = pairs.map((pair): FileDiff => {
    const [before, after] = [version(pair.before), version(pair.after)];
    return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
  });
  const edited = files.map(
    ({ before, after }) =>
      typeof before?.text === 'string' && typeof after?.text === 'string' && before.text !== after.text,
  );
  for (const [index, hunk] of await readHunks(root, pairs, edited)) files[index]?.hunks.push(hunk);
  return { files, testsNaming: (words) => testsNaming(root, end, words) };
}

async function refuseMissing(root: string, revisions: string[]): Promise<void> {
  const ids = (await git(root, ['cat-file', '--batch-check=%(objectname)'], asLines(revisions))).split('\n');
  const missing = revisions.find((_, index) => !/^[0-9a-f]+$/.test(ids[index] ?? ''));
  if (missing !== undefined)
    throw new Refusal(`This clone does not have ${missing}. Fetch it to have the changed lines judged.`);
}

function asLines(lines: string[]): { input: string } {
  return { input: lines.map((line) => `${line}\n`).join('') };
}

async function testsNaming(root: string, tree: string, words: string[]): Promise<FileVersion[]> {
  const search = ['grep', '-l', '-z', '-I', '-w', '-F', '--no-color', '-f', '-', tree];
  // Git fails, with no message, when nothing matches.
  const found = await git(root, [...search, '--', ':(icase)*test*', ':(icase)*spec*'], asLines(words)).catch(
    () => '',
  );
  const files = found
    .split('\0')
    .map((name) => ({ path: name.slice(tree.length + 1), mode: '100644', blob: name }))
    .filter(({ path }) => isTestFile(path) && !path.includes('\n'))
    .slice(0, MOST_TESTS_FOUND);
  return files.map(await readerOf(root, files));
}

async function changedPairs(root: string, start: string, end: string): Promise<Pair[]> {
  const flags = ['-r', '-z', '--raw', '--find-renames', '-l2000', '--end-of-options'];
  const fields = (await git(root, ['diff-tree', ...flags, start, end, '--'])).split('\0');
  const pairs: Pair[] = [];
  for (let at = 0; at < fields.length - 1;) {
    const [oldMode = '', mode = '', oldBlob = '', blob = '', status = ''] =
      fields[at++]?.slice(1).split(' ') ?? [];
    const oldPath = fields[at++] ?? '';
    const path = status.startsWith('R') ? (fields[at++] ?? '') : oldPath;
    pairs.push({
      before: status === 'A' ? null : { path: oldPath, mode: oldMode, blob: oldBlob },
      after: status === 'D' ? null : { path, mode, blob },
    });
  }
  return pairs;
}

function isReadable({ path, mode }: TreeFile): boolean {
  return mode.startsWith('100') && isAuthored(path);
}

/** Reads those of the files that are worth it, all at once. */
async function readerOf(root: string, files: TreeFile[]): Promise<(file: TreeFile) => FileVersion> {
  const texts = await readTexts(root, files.filter(isReadable));
  return (file) => {
    const [{ path }, text] = [file, texts.get(file.blob)];
    if (!isReadable(file)) return { path, text: null };
    if (text === undefined) return { path, text: null, tooLarge: true };
    // A test may have a zero byte in a string.
    return { path, text: text.includes('\0') && !isTestFile(path) ? null : text };
  };
}

/** Blob id -> text, for the files that are not too large. */
async function readTexts(root: string, files: TreeFile[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  if (files.length === 0) return texts;
  const listed = await git(
    root,
    ['cat-file', '--batch-check=%(objectsize)'],
    asLines(files.map(({ blob }) => blob)),
  );
  const sizes = new Map<string, number>();
  listed.split('\n').forEach((size, index) => {
    const file = files[index];
    if (size.endsWith('missing')) throw new Refusal(`This clone lacks the contents of ${file?.path ?? ''}.`);
    if (file && Number(size) <= sizeLimit(file.path)) sizes.set(file.blob, Number(size));
  });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
    throw new Refusal(
      `The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`,
    );

  const contents = await gitBytes(root, ['cat-file', '--batch'], asLines([...sizes.keys()]));
  let at = 0;
  for (const [blob, size] of sizes) {
    at = contents.indexOf('\n', at) + 1;
    const text = decodeText(contents.subarray(at, at + size));
    texts.set(blob, text.replaceAll('\r\n', '\n'));
    at += size + 1;
  }
  return texts;
}

function wholeFile(before: FileVersion | null, after: FileVersion | null): Hunk[] {
  const text = (before ?? after)?.text;
  if (!text) return [];
  const all = { start: 1, count: text.replace(/\n$/, '').split('\n').length };
  const none = { start: 0, count: 0 };
  return [before ? { removed: all, added: none } : { removed: none, added: all }];
}

/**
 * The hunks of the `wanted` pairs, each with its pair's index. Git compares two trees that hold just those
 * files, named by index, so no file name needs parsing and no attribute or huge neighbour has a say.
 */
async function readHunks(root: string, pairs: Pair[], wanted: boolean[]): Promise<[number, Hunk][]> {
  if (!wanted.includes(true)) return [];
  const listing = (side: keyof Pair): string =>
    pairs
      .map((pair, index) => (wanted[index] ? `100644 blob ${pair[side]?.blob ?? ''}\t${index}\n` : ''))
      .join('');
  const trees = (
    await git(root, ['mktree', '--batch'], asLines([listing('before'), listing('after')]))
  ).split('\n');
  const flags = ['--unified=0', '--text', '--no-prefix', '--ignore-cr-at-eol', '--indent-heuristic'];
  const patch = await git(root, ['diff-tree', ...flags, ...trees], { env: { GIT_DIFF_OPTS: '' } });

  const hunks: [number, Hunk][] = [];
  let index = 0;
  const headers = /(?:^|\n)(?:diff --git (\d+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?)/g;
  for (const [, name, oldStart, oldCount = 1, start, count = 1] of patch.matchAll(headers)) {
    if (name !== undefined) {
      index = Number(name);
      continue;
    }
    const removed = { start: Number(oldStart), count: Number(oldCount) };
    hunks.push([index, { removed, added: { start: Number(start), count: Number(count) } }]);
  }
  return hunks;
}
