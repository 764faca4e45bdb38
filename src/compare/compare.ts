// `compare`: runs one command at the base and on the work, and tells how the results differ.
import { earlierPlan, gateAt, planFor, type FileReader } from '../assess/gate.js';
import { isHistoryFile } from '../assess/project-site.js';
import { Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import type { CompareReport } from '../engine/model/compare-report.js';
import { changedPaths } from '../git/files.js';
import { readFilesAt } from '../git/repository.js';
import { baseCommit } from '../git/revisions.js';
import { withCopy, type CopyJob } from '../measuring/scratch/copy.js';
import { copyFaultIn } from '../measuring/scratch/explain.js';
import { findSandbox, WITHOUT_SANDBOX } from '../processes/sandbox/sandbox.js';
import { treeOf } from '../workspace/work-tree.js';
import type { Workspace } from '../workspace/workspace.js';
import { commandFrom } from './command.js';
import { doubtsOfDifferent, doubtsOfSame } from './doubts.js';
import { diffsBetween, sideReport } from './excerpts.js';
import { namedFiles } from './named-files.js';
import { areAlike, withoutNoise } from './noise.js';
import { Sides, type Outcome } from './sides.js';

export interface CompareRequest {
  words: string[];
  /** Where the command was typed. */
  cwd: string;
  /** A ref. The base is where the work left it. */
  base?: string;
  timeoutSeconds: number;
  /** The person named the configuration, so the base's does not apply. */
  isConfigNamed: boolean;
  say: (line: string) => void;
}

/** A short `--timeout` is meant for the command, and not for a build or an install. */
const LEAST_BUILD_SECONDS = 600;

export async function compareWork(workspace: Workspace, request: CompareRequest): Promise<CompareReport> {
  const { repository, root } = workspace;
  const { cwd, timeoutSeconds } = request;
  if (!repository)
    throw new Refusal(`${workspace.dir} is not in a git repository, so there is no base to compare with.`);
  const base = await baseCommit(repository, request.base);
  const sandbox = await findSandbox();
  if (sandbox.kind === 'none')
    throw new Refusal(
      `compare runs only in a sandbox, and there is none: ${sandbox.because}. ${WITHOUT_SANDBOX}`,
    );

  const tree = await treeOf(workspace);
  const changed = (await changedPaths(root, base, tree)).filter((path) => !isHistoryFile(workspace, path));
  const revisions = { base, tree, changed };
  const command = commandFrom(request.words);
  return withCopy(workspace, await copyJob(workspace, base, request), async (copy) => {
    const named = await namedFiles(command, cwd, revisions, copy);
    return compareSides(new Sides(copy, { ...revisions, command, cwd, named, timeoutSeconds }), request.say);
  });
}

/** Each side is built as its own configuration says. */
async function copyJob(workspace: Workspace, base: string, request: CompareRequest): Promise<CopyJob> {
  // With a command in place of the tests, no runner is looked for.
  const asked = { run: request.words.join(' ') };
  const atBase: FileReader = (paths) => readFilesAt(workspace.root, base, paths);
  const plan = await planFor(workspace, await gateAt(workspace, asked));
  return {
    plan,
    planIn: earlierPlan(await gateAt(workspace, asked, request.isConfigNamed ? undefined : atBase), plan),
    use: 'experiments',
    timeoutMs: Math.max(request.timeoutSeconds, LEAST_BUILD_SECONDS) * 1000,
  };
}

async function compareSides(sides: Sides, say: CompareRequest['say']): Promise<CompareReport> {
  say('Running the command at the base');
  await sides.moveTo('base');
  const base = await sides.run();
  say('Running the command on the work');
  await sides.moveTo('work');
  const work = await sides.run();
  const notices = noticesOn(sides, base, work);
  const report = (status: CompareReport['status'], diffs: CompareReport['diffs']): CompareReport => ({
    status,
    both_failed: base.exitCode !== 0 && work.exitCode !== 0,
    base: { commit: sides.job.base, ...sideReport(base) },
    work: sideReport(work),
    diffs,
    carried: sides.job.named.carried,
    notices,
  });
  if (areAlike(base, work)) {
    notices.unshift(...(await doubtsOfSame(sides, work)));
    return report('same', []);
  }

  // The work ran between the base's two runs, so even a clock that ticked only once shows as noise.
  say('They differ. Running it at the base again, to see what varies by itself');
  await sides.moveTo('base');
  const again = await sides.run();
  notices.push(...(await doubtsOfDifferent(sides, base, again)));
  const steady = await withoutNoise(work, base, again);
  if (areAlike(base, steady)) return report('unsteady', await diffsBetween(base, work));
  if (!areAlike(work, steady))
    notices.push('Some output also differs between two runs of the base. The diff leaves that out.');
  const { edited } = sides.job.named;
  if (edited.length > 0)
    notices.push(
      `Each side has its own ${someOf(edited)}, which the work changed. To give both the same script or input, copy it to a new file.`,
    );
  return report('different', await diffsBetween(base, steady));
}

function noticesOn({ job, copy, whyNotInstalled }: Sides, base: Outcome, work: Outcome): string[] {
  const { carried } = job.named;
  const printed = [base.stdout, base.stderr, work.stdout, work.stderr];
  const apartFrom = job.changed.length > 0 ? ` but ${someOf(job.changed)}, which both sides have` : '';
  return [
    job.changed.every((path) => carried.includes(path)) &&
      `Nothing differs between the base and the work${apartFrom}. To compare the last commit: --base HEAD~1`,
    printed.every((text) => text === '') &&
      'The command printed nothing, so only exit codes were compared. Its stdin is empty, and files that it writes are not compared.',
    printed.some((text) => text.includes('\ufffd')) &&
      'Bytes that are not UTF-8 all count as alike. Pipe binary output through `od` or `cksum`.',
    whyNotInstalled && `The base ran with today's packages. ${whyNotInstalled}`,
    work.exitCode !== 0 && base.exitCode !== 0 && copyFaultIn(work.tail, copy),
  ].flatMap((notice) => notice || []);
}
