// Turns the paths in a report into the repository's. One tool wrote them all from one folder, so they vote on
// which folder that was, and the winner places even the files that are no longer on disk.
import { posix } from 'node:path';
import { isAbsolute, joined, type Origin, withSlashes, within } from './origin.js';
import { LONGEST_PATH } from './tree.js';

/** Takes `strip` off the front of a path, and puts the folder `base` there. */
interface Mapping {
  strip: string;
  base: string;
  votes: number;
}

const VOTERS = 100;
const MAX_ROUNDS = 8;
const GITHUB_CHECKOUT = /^(?:.*?\/(?:_{0,2}w|_?work)|[A-Za-z]:\/a)\/([^/]+)\/\1\/|^\/github\/workspace\//;
const DEPENDENCY = /\/(?:node_modules|\.cargo|pkg\/mod)\/|^\/usr\/(?:local\/)?include\//;

export function normalized(written: string): string {
  if (!/\\|\/\/|(?:^|\/)\.\.?(?:\/|$)/.test(written)) return written;
  const path = written.startsWith('file://')
    ? decodedUri(written.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, ''))
    : withSlashes(written).replace(/^\/\/\?\//, '');
  return posix.normalize(path);
}

/** Unlike `decodeURIComponent`, this leaves a lone `%` as it is. */
export function decodedUri(uri: string): string {
  return uri.replace(/(?:%[0-9a-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
}

/** How many names two paths share at their ends. */
function sharedTail(left: string[], right: string[]): number {
  let count = 0;
  while (count < left.length && left.at(-1 - count) === right.at(-1 - count)) count++;
  return count;
}

/** How many of a folder's names occur in `hint`, whole or between punctuation. */
function echoes(folder: string, hint: string): number {
  const words = (text: string): string => `-${text.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}-`;
  return folder.split('/').filter((name) => name && words(hint).includes(words(name))).length;
}

/** The one item with the highest score, if there is just one. */
function clearWinner<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  const [first, second] = [...items]
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score);
  return first?.score === second?.score ? undefined : first?.item;
}

class Ballot {
  readonly mappings = new Map<string, Mapping>();

  vote(strip: string[], base: string): void {
    const prefix = strip.map((name) => `${name}/`).join('');
    const mapping = this.mappings.get(`${prefix}\0${base}`) ?? { strip: prefix, base, votes: 0 };
    mapping.votes++;
    this.mappings.set(`${prefix}\0${base}`, mapping);
  }
}

/** The best mapping onto a folder that the tool is likely to have run in. */
function amongBases(paths: string[], { tree, bases }: Origin): Mapping | undefined {
  const ballot = new Ballot();
  for (const path of paths) {
    const names = path.split('/');
    const cuts = isAbsolute(path) ? [...names.keys()].slice(1) : new Set([0, names.lastIndexOf('..') + 1]);
    for (const cut of cuts)
      for (const base of bases)
        if (tree.has(joined(base, names.slice(cut).join('/')))) ballot.vote(names.slice(0, cut), base);
  }
  return [...ballot.mappings.values()].sort(
    (a, b) =>
      b.votes - a.votes || a.strip.length - b.strip.length || bases.indexOf(a.base) - bases.indexOf(b.base),
  )[0];
}

/** The best mapping onto any folder, as for a package's report that was downloaded elsewhere. */
async function amongAll(paths: string[], { tree, hint }: Origin): Promise<Mapping | undefined> {
  const byName = await tree.byName();
  const ballot = new Ballot();
  for (const path of paths) {
    const names = path.split('/');
    const needed = isAbsolute(path) ? 2 : names.length - names.lastIndexOf('..') - 1;
    for (const candidate of byName.get(names.at(-1) ?? '') ?? []) {
      const known = candidate.split('/');
      const shared = sharedTail(names, known);
      if (shared >= needed) ballot.vote(names.slice(0, -shared), known.slice(0, -shared).join('/'));
    }
  }
  return clearWinner(
    ballot.mappings.values(),
    ({ votes, strip, base }) => votes * 1e6 - strip.length * 100 + echoes(base, hint),
  );
}

async function elect(
  paths: string[],
  origin: Origin,
): Promise<(Mapping & { majority: boolean }) | undefined> {
  const step = Math.ceil(paths.length / VOTERS);
  const voters = paths.filter((_, index) => index % step === 0);
  let best = amongBases(voters, origin);
  if (best?.votes !== voters.length) {
    const other = await amongAll(voters, origin);
    if (other && other.votes > (best?.votes ?? 0)) best = other;
  }
  return best && { ...best, majority: best.votes * 2 > voters.length };
}

/** Maps what it can of `paths`, which are all absolute or all relative, into `placed`. */
async function placeByVote(paths: string[], origin: Origin, placed: Map<string, string>): Promise<void> {
  let rest = paths;
  const unproven = new Map<string, string>();
  for (let round = 0; round < MAX_ROUNDS && rest.length > 0; round++) {
    const mapping = await elect(rest, origin);
    if (!mapping) break;
    for (const path of rest.filter((each) => each.startsWith(mapping.strip))) {
      const mapped = joined(mapping.base, path.slice(mapping.strip.length));
      if (mapping.majority || origin.tree.has(mapped)) placed.set(path, mapped);
      else if (!unproven.has(path)) unproven.set(path, mapped);
    }
    rest = rest.filter((path) => !placed.has(path));
  }
  for (const [path, mapped] of unproven) if (!placed.has(path)) placed.set(path, mapped);
}

/**
 * The one file that ends as `path` does, for a path that is not at `mapped`, where the others' prefix puts it.
 * If that folder is there, the file may only be deleted or generated, so then the ending must be the whole path.
 */
async function withSameEnding(path: string, mapped: string, { tree }: Origin): Promise<string | undefined> {
  const names = path.split('/').filter((name) => name !== '..');
  const candidates = ((await tree.byName()).get(names.at(-1) ?? '') ?? []).map((file) => ({
    file,
    shared: sharedTail(names, file.split('/')),
  }));
  const best = clearWinner(candidates, ({ shared }) => shared);
  if (!best) return undefined;
  const { file, shared } = best;
  if (shared === names.length || file.endsWith(`/${mapped}`)) return file;
  const folder = posix.dirname(mapped);
  return shared >= 2 && folder !== '.' && !isAbsolute(folder) && !tree.has(folder) ? file : undefined;
}

/** Places those that fit no file by their endings. A file that another path stands for is not taken twice. */
async function placeStrays(placed: Map<string, string>, origin: Origin): Promise<void> {
  const taken = new Set(placed.values());
  for (const [path, mapped] of placed) {
    if (origin.tree.has(mapped) || DEPENDENCY.test(`/${path}`) || DEPENDENCY.test(path)) continue;
    const file = await withSameEnding(path, mapped, origin);
    if (!file || taken.has(file)) continue;
    placed.set(path, file);
    taken.add(file);
  }
}

/**
 * The repository's path for each of `written`. One that cannot be placed may stay absolute.
 * `areGuesses` says that many of them are expected to fit no file.
 */
export async function resolvePaths(
  written: Iterable<string>,
  origin: Origin,
  areGuesses = false,
): Promise<Map<string, string>> {
  const root = withSlashes(origin.tree.root);
  const paths = [...new Set(written)].map((raw) => ({ raw, path: normalized(raw) }));
  const placed = new Map<string, string>();
  const relative = [];
  const foreign = [];
  for (const { path } of paths) {
    const local = isAbsolute(path) ? within(root, path) : undefined;
    if (path.length > LONGEST_PATH) placed.set(path, path);
    else if (local !== undefined) placed.set(path, local);
    else if (!isAbsolute(path)) relative.push(path);
    else if (!DEPENDENCY.test(path)) foreign.push(path);
  }
  await placeByVote(relative, origin, placed);
  await placeByVote(foreign, origin, placed);
  const guess = (path: string): string =>
    isAbsolute(path) ? path.replace(GITHUB_CHECKOUT, '') : joined(origin.home, path);
  for (const { path } of paths) if (!placed.has(path)) placed.set(path, guess(path));
  if (!areGuesses) await placeStrays(placed, origin);
  return new Map(paths.map(({ raw, path }) => [raw, placed.get(path) ?? path]));
}

/** Finds a file that is named from some source folder, such as `com/shop/Cart.java`. `clue` says which is meant. */
export async function findByTail(tail: string, clue: string, origin: Origin): Promise<string | undefined> {
  const names = tail.split('/');
  // These languages do not tie folders to packages.
  const needed = /\.(?:kt|scala|cs|fs)$/.test(tail) ? 1 : names.length;
  const candidates = ((await origin.tree.byName()).get(names.at(-1) ?? '') ?? [])
    .map((path) => ({ path, shared: sharedTail(names, path.split('/')) }))
    .filter(({ shared }) => shared >= needed);
  const declared = new RegExp(
    `^\\s*(?:package|namespace) ${names.slice(0, -1).join('.').replace(/\W/g, '\\$&')}\\s*[;{]?\\s*$`,
    'm',
  );
  const inPackage =
    needed === 1 && candidates.length > 1
      ? candidates.filter(({ path }) => declared.test(origin.tree.text(path)))
      : [];
  return clearWinner(inPackage.length > 0 ? inPackage : candidates, ({ path, shared }) => {
    const folders = path.split('/').slice(0, -shared);
    const atHome = origin.home && path.startsWith(`${origin.home}/`) ? 1 : 0;
    return (
      shared * 1e8 +
      echoes(folders.join('/'), clue) * 1e6 +
      atHome * 1e4 +
      echoes(folders.join('/'), origin.hint) * 100 -
      folders.length
    );
  })?.path;
}
