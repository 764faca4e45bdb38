// Measures one commit in a scratch copy, to stand as a baseline, and remembers it for the next time.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { DEFAULT_NAME, type Checkpoint } from '../engine/checkpoint.js';
import type { Snapshot } from '../engine/detail.js';
import { Refusal } from '../engine/refusal.js';
import { countTests } from '../engine/results.js';
import { detailOf, summaryOf } from '../engine/run-summary.js';
import { counted } from '../engine/wording.js';
import type { Repository } from '../git/repository.js';
import { writeFileAtomic } from '../history/atomic-write.js';
import { decodeDetail, encodeDetail, type EncodedDetail } from '../history/detail-format.js';
import { Interruption } from '../measuring/launch.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import type { FolderSite } from '../measuring/site.js';
import type { Measured } from '../measuring/step-run.js';
import { whyNotBuilt } from '../probes/past-revision.js';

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
export interface MeasuredCommit extends Snapshot {
  encoded: EncodedDetail;
  /** To be shown with a verdict that rests on it. */
  notices: string[];
}

/** Gives a `cause`, as a sentence, for a commit that does not build or whose tests mostly fail. */
export async function measureCommit(job: CommitJob): Promise<MeasuredCommit | { cause: string }> {
  const { site, plan, commit, tree, options } = job;
  const file = await memoryFile(job);
  const remembered = file && (await recall(file));
  if (remembered) return remembered;

  job.onStart?.();
  const failure = (why: string): { cause: string } => ({
    cause: `The base ${commit.slice(0, 7)} could not be measured in a scratch copy. ${why}`,
  });
  let measured: Measured;
  try {
    measured = await measure({ root: site.root, dir: site.dir, revision: tree ?? commit }, plan, options);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return failure(error.message);
  }
  const why = whyNoBaseline(measured);
  if (why) return failure(why);

  const detail = detailOf(measured, null);
  const encoded = encodeDetail(detail);
  const checkpoint: Checkpoint = {
    id: `measured-${encoded.key}-${commit.slice(0, 12)}`,
    timestamp: new Date().toISOString(),
    response_count: null,
    ...summaryOf(measured),
    name: site.name === DEFAULT_NAME ? undefined : site.name,
    commit,
    ...(tree && { tree, dirty: true }),
    checks: measured.checks,
    metrics: measured.metrics,
    errors: [],
    detail: encoded.key,
  };
  const notices = measured.notices.filter((notice) => notice.includes("today's dependencies"));
  const result = { checkpoint, detail, encoded, notices };
  // A read-only git directory costs only the next run's time.
  if (file) await remember(file, result).catch(() => undefined);
  return result;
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

async function memoryFile({ site, plan, commit, tree, options }: CommitJob): Promise<string | null> {
  if (!site.repository) return null;
  const stamp = await Promise.resolve([process.version, process.env.PATH]);
  const facts = [commit, tree, relative(site.root, site.dir), site.name, plan, options?.setup, stamp];
  const key = createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 32);
  return join(site.repository.gitDir, 'quality-ratchet', 'measured', `${key}.json`);
}

interface Remembered extends Pick<MeasuredCommit, 'checkpoint' | 'notices'> {
  /** Base64. */
  detail: string;
}

async function recall(file: string): Promise<MeasuredCommit | null> {
  try {
    const { checkpoint, notices, detail: stored } = JSON.parse(await readFile(file, 'utf8')) as Remembered;
    const bytes = Buffer.from(stored, 'base64');
    const detail = decodeDetail(bytes);
    return detail && checkpoint.detail
      ? { checkpoint, notices, detail, encoded: { key: checkpoint.detail, bytes } }
      : null;
  } catch {
    return null;
  }
}

async function remember(file: string, { checkpoint, notices, encoded }: MeasuredCommit): Promise<void> {
  const stored: Remembered = { checkpoint, notices, detail: Buffer.from(encoded.bytes).toString('base64') };
  await writeFileAtomic(file, JSON.stringify(stored));
  const paths = (await readdir(join(file, '..'))).map((name) => join(file, '..', name));
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MOST_REMEMBERED)) await rm(path);
}
