// Measures one commit in a scratch copy, to stand as a baseline, and remembers it for the next time.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { counted } from '../base/wording.js';
import { DEFAULT_NAME, type Checkpoint } from '../engine/checkpoint.js';
import type { Snapshot } from '../engine/detail.js';
import type { Measurement } from '../engine/measurement.js';
import { REST } from '../engine/projects.js';
import { countTests } from '../engine/results.js';
import { detailOf, summaryOf } from '../engine/run-summary.js';
import type { Unchecked } from '../engine/unchecked.js';
import type { Repository } from '../git/repository.js';
import { writeFileAtomic } from '../history/atomic-write.js';
import { decodeDetail, encodeDetail, type EncodedDetail } from '../history/detail-format.js';
import { environmentStamp } from '../measuring/environment.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import { withCopy } from '../measuring/scratch/copy.js';
import type { FolderSite } from '../measuring/site.js';
import type { Measured } from '../measuring/step-run.js';
import { whyNotBuilt } from '../probes/past-revision.js';
import { Interruption } from '../processes/launch.js';

const MOST_REMEMBERED = 20;

export interface CommitJob {
  /** With a `repository`, the result is remembered in its git directory. */
  site: FolderSite & { repository?: Repository | null; name?: string };
  plan: Plan;
  /** A full id. */
  commit: string;
  /** What to measure in its place, for uncommitted work on top of it. */
  tree?: string;
  options?: MeasureOptions;
  /** Called only if the tests have to run. */
  onStart?: () => void;
}

/** Its checkpoint is in no history. */
export interface EncodedSnapshot extends Snapshot {
  encoded: EncodedDetail;
}

export interface MeasuredCommit extends EncodedSnapshot {
  /** In a monorepo, each project's share by its folder. */
  projects?: Record<string, EncodedSnapshot>;
  /** To be shown with a verdict that rests on it. */
  notices: string[];
  /** For each project that could not be measured, and so is not among `projects`. */
  unchecked: Unchecked[];
}

/** Gives a `cause`, as a sentence, for a commit that does not build or whose tests mostly fail. */
export async function measureCommit(job: CommitJob): Promise<MeasuredCommit | { cause: string }> {
  const { site, plan, commit, tree, options } = job;
  const file = memoryFile(job);
  const remembered = file && (await recall(file));
  if (remembered) return remembered;

  job.onStart?.();
  const failure = (why: string): { cause: string } => ({
    cause: `The base ${commit.slice(0, 7)} could not be measured in a scratch copy. ${why}`,
  });
  let measured: Measured;
  let notices: string[];
  try {
    [measured, notices] = await withCopy(
      { root: site.root, dir: site.dir, revision: tree ?? commit },
      async (copy) => [await measure(copy, plan, options), copy.notices] as const,
      { setup: plan.setup, ...options },
    );
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return failure(error.message);
  }
  const { sound, unchecked } = soundProjects(measured, commit);
  const why = Object.keys(sound).some((folder) => folder !== REST) ? null : whyNoBaseline(measured);
  if (why) return failure(why);

  const projects = Object.entries(sound).map(([folder, share]) => [folder, snapshotFor(job, share)] as const);
  const result = {
    ...snapshotFor(job, measured),
    projects: measured.projects && Object.fromEntries(projects),
    notices,
    unchecked,
  };
  // A failure may have been a flake or an outage, and would go on excusing that test.
  const isClean = unchecked.length === 0 && !result.checkpoint.tests?.failed;
  // A read-only git directory costs only the next run's time.
  if (file && isClean) await remember(file, result).catch(() => undefined);
  return result;
}

/** In a monorepo, one project that cannot be measured does not cost the others their baseline. */
function soundProjects(
  measured: Measured,
  commit: string,
): { sound: Record<string, Measurement>; unchecked: Unchecked[] } {
  const sound: Record<string, Measurement> = {};
  const unchecked: Unchecked[] = [];
  for (const [folder, share] of Object.entries(measured.projects ?? {})) {
    const runs = measured.runs.filter(({ step, outcome }) => step.project === folder && outcome !== 'skip');
    const ranTests = folder !== REST && (share.tests !== null || runs.some(({ step }) => step.isSuite));
    const why =
      ranTests &&
      whyNoBaseline({ ...share, runs, rest: measured.rest, timedOut: runs.some(({ timedOut }) => timedOut) });
    if (why) {
      const cause = `${folder} could not be measured at the base ${commit.slice(0, 7)}. ${why}`;
      unchecked.push({ rule: 'test-broken', cause });
    } else if (folder === REST || (share.tests ?? share.coverage ?? share.lint)) sound[folder] = share;
  }
  return { sound, unchecked };
}

function snapshotFor({ site, commit, tree }: CommitJob, measurement: Measurement): EncodedSnapshot {
  const detail = detailOf(measurement, null);
  const encoded = encodeDetail(detail);
  const checkpoint: Checkpoint = {
    id: `measured-${encoded.key}-${commit.slice(0, 12)}`,
    timestamp: new Date().toISOString(),
    response_count: null,
    ...summaryOf(measurement),
    name: site.name === DEFAULT_NAME ? undefined : site.name,
    commit,
    ...(tree && { tree, dirty: true }),
    checks: measurement.checks,
    metrics: measurement.metrics,
    exit_code: measurement.exitCode,
    errors: [],
    detail: encoded.key,
  };
  return { checkpoint, detail, encoded };
}

/** A sentence, or `null` if a measurement from a scratch copy can stand as a baseline. */
export function whyNoBaseline(measured: Measured): string | null {
  return whyNotBuilt(measured) ?? whyMostlyFailing(measured);
}

/** That is more often a missing service or package than the commit's fault, and would excuse every break. */
function whyMostlyFailing({ tests }: Measured): string | null {
  const { passed, failed } = countTests(tests ?? []);
  if (failed <= passed) return null;
  const message = tests?.find(({ outcome }) => outcome === 'failed')?.message?.split('\n')[0];
  return `${failed} of its ${counted(passed + failed, 'test')} failed${message ? `, the first with: ${message}` : '.'}`;
}

function memoryFile({ site, plan, commit, tree }: CommitJob): string | null {
  if (!site.repository) return null;
  const facts = [commit, tree, relative(site.root, site.dir), site.name, plan, environmentStamp(site, plan)];
  const key = createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 32);
  return join(site.repository.gitDir, 'quality-ratchet', 'measured', `${key}.json`);
}

/** Anything but a whole file is as good as none. */
async function recall(file: string): Promise<MeasuredCommit | null> {
  const revive = (key: string, value: unknown): unknown =>
    key === 'bytes' && typeof value === 'string' ? Buffer.from(value, 'base64') : value;
  try {
    const stored = JSON.parse(await readFile(file, 'utf8'), revive) as MeasuredCommit;
    const snapshots = [stored, ...Object.values(stored.projects ?? {})];
    for (const snapshot of snapshots) snapshot.detail = decodeDetail(snapshot.encoded.bytes);
    return snapshots.every(({ detail }) => detail) ? stored : null;
  } catch {
    return null;
  }
}

async function remember(
  file: string,
  { notices, unchecked, projects, ...whole }: MeasuredCommit,
): Promise<void> {
  const compact = ({ checkpoint, encoded: { key, bytes } }: EncodedSnapshot): object => ({
    checkpoint,
    encoded: { key, bytes: Buffer.from(bytes).toString('base64') },
  });
  const shares =
    projects && Object.entries(projects).map(([folder, share]) => [folder, compact(share)] as const);
  await writeFileAtomic(
    file,
    JSON.stringify({ ...compact(whole), notices, unchecked, projects: shares && Object.fromEntries(shares) }),
  );

  const folder = dirname(file);
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MOST_REMEMBERED)) await rm(path);
}
