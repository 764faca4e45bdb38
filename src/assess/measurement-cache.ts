// The one cache of measurements. It holds only runs in which every test passed: a failure may have been an outage,
// and would go on excusing that test. It is disposable, so nothing here is ever migrated.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzip } from 'node:zlib';
import { lintTotal } from '../engine/lint/report.js';
import type { Measurement } from '../engine/model/measurement.js';
import { isReport } from '../engine/model/paths.js';
import type { Plan } from '../engine/model/plan.js';
import { failuresIn } from '../engine/tests/failures.js';
import { changedPaths } from '../git/files.js';
import { writeFileAtomic } from '../base/atomic-write.js';
import { environmentStamp } from '../measuring/environment.js';
import type { Commands } from '../measuring/resolve-plan.js';
import type { Gate } from './gate.js';
import { isHistoryFile, type ProjectSite } from './project-site.js';

/** Raise it when the same run would be measured differently. */
const CACHE_VERSION = 5;
const MOST_KEPT = 20;

export interface CacheKey {
  site: ProjectSite;
  gate: Gate;
  /** It tells which folders' packages the run rests on. */
  plan: Plan;
  tree: string;
}

/** `isCurrent` is asked about the time at which it was stored. */
export async function cachedMeasurement(
  key: CacheKey,
  isCurrent?: (storedAt: number) => Promise<boolean>,
): Promise<Measurement | null> {
  const prefix = prefixOf(key);
  if (!prefix) return null;
  try {
    const candidates = (await newestFirst(dirname(prefix))).filter((path) => path.startsWith(prefix));
    let file = candidates.find((path) => path === prefix + key.tree);
    // A tree that differs only in the history, or in reports that a run left, was measured just the same.
    if (!file && candidates[0]) {
      const changed = await changedPaths(key.site.root, candidates[0].slice(prefix.length), key.tree);
      if (changed.every((path) => isHistoryFile(key.site, path) || isReport(path))) file = candidates[0];
    }
    if (!file || (isCurrent && !(await isCurrent((await stat(file)).mtimeMs)))) return null;
    return deserialize(gunzipSync(await readFile(file))) as Measurement;
  } catch {
    return null;
  }
}

/** A run with a failing test takes the place of a green one, and leaves none. */
export async function cacheMeasurement(key: CacheKey, measurement: Measurement): Promise<void> {
  const prefix = prefixOf(key);
  if (!prefix) return;
  const { tests, exitCode, unchecked = [] } = measurement;
  const isGreen = tests !== null && !exitCode && unchecked.length === 0 && failuresIn(tests).size === 0;
  // A check that fails with no findings to show for it may have met an outage too.
  const isWhole =
    !Object.values(measurement.checks ?? {}).includes('fail') || Boolean(lintTotal(measurement.lint));
  try {
    await rm(prefix + key.tree, { force: true });
    if (!isGreen || !isWhole) return;
    const results = Object.entries(measurement).filter(([field]) => field !== 'runs' && field !== 'rest');
    const bytes = serialize(Object.fromEntries(results));
    await writeFileAtomic(prefix + key.tree, await promisify(gzip)(bytes, { level: 1 }));
    for (const path of (await newestFirst(dirname(prefix))).slice(MOST_KEPT)) await rm(path);
  } catch {
    // A read-only git directory costs only the next run's time.
  }
}

/** Where the probes keep their evidence. It holds under the same conditions as a measurement does. */
export function evidenceFile(key: Omit<CacheKey, 'tree'>): string | undefined {
  return prefixOf(key, 'evidence-') ?? undefined;
}

/** An entry's path is this and its tree. */
function prefixOf({ site, gate, plan }: Omit<CacheKey, 'tree'>, kind = ''): string | null {
  if (!site.repository) return null;
  // How results are judged has no bearing on what they are.
  const commandsOf = (config: Commands): object => ({
    ...config,
    written: 0,
    settings: 0,
    verify: 0,
    hook: 0,
  });
  const projects = Object.entries(gate.projects).flatMap(([folder, own]) =>
    own ? [[folder, commandsOf(own)]] : [],
  );
  const commands = [
    commandsOf(gate.config),
    projects,
    gate.fallback?.run,
    { ...gate.request, startingSteps: undefined },
  ];
  const conditions = [CACHE_VERSION, relative(site.root, site.dir), commands, environmentStamp(site, plan)];
  const hash = createHash('sha256').update(JSON.stringify(conditions, inOrder)).digest('hex').slice(0, 32);
  return join(site.repository.gitDir, 'quality-ratchet', 'measured', `${kind}${hash}-`);
}

/** For `JSON.stringify`, so that the order of an object's keys does not matter. */
function inOrder(_: string, value: unknown): unknown {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

async function newestFirst(folder: string): Promise<string[]> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  return dated.sort((a, b) => b.time - a.time).map(({ path }) => path);
}
