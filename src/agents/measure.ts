// Runs the tests for the hook and records what they gave.
import { randomUUID } from 'node:crypto';
import { rememberRun, reusableCheckpoint } from '../pipeline/last-run.js';
import { recordRun } from '../pipeline/record.js';
import { treeOf } from '../pipeline/work-tree.js';
import type { Workspace } from '../pipeline/workspace.js';
import { DEFAULT_HOOK_TIMEOUT } from '../config/schema.js';
import type { Checkpoint } from '../engine/checkpoint.js';
import { Refusal } from '../engine/refusal.js';
import type { RuleId } from '../engine/settings.js';
import { runTests, type TestRun } from '../measuring/run-tests.js';
import { firstTime, type Conversation, type Watch } from './conversation.js';
import { keysOf, openErrorsOf, summaryOf } from './open-errors.js';

/** What shells give for a command that is not there. */
const NOT_FOUND = [126, 127, 9009];
/** Warnings that do not block, but that the person would want to hear of. */
const WORTH_TELLING: RuleId[] = ['gate-weakened', 'tests-removed', 'test-skipped', 'detail-missing'];

export interface Scene {
  conversation: Conversation;
  watch: Watch;
  workspace: Workspace;
  /** The working tree before the tests ran. */
  tree: string;
  toPerson: string[];
}

/** `replaces` is the baseline from before other commits came in. */
export async function takeBaseline(scene: Scene, replaces?: Checkpoint): Promise<void> {
  const { conversation, watch, workspace, tree } = scene;
  const place = { conversation: conversation.id, tree };
  const reused = await reusableCheckpoint(workspace, tree);
  if (reused) {
    const { repository } = workspace;
    const now = {
      id: randomUUID(),
      timestamp: new Date().toISOString(),
      branch: repository?.branch,
      commit: repository?.commit,
    };
    const copy = {
      ...reused.checkpoint,
      ...now,
      ...place,
      response_count: conversation.responses,
      flaky: undefined,
    };
    await workspace.local?.append(copy, reused.encoded);
    Object.assign(watch, { origin: copy, baseline: copy, tree });
    return;
  }

  const { results } = await measure(scene, workspace.config.run);
  if (!results.tests && !results.coverage)
    throw new Refusal(`no baseline could be taken. ${results.notices.join(' ')}`);
  const responseCount = conversation.responses;
  const { checkpoint, verdict } = await recordRun(workspace, {
    results,
    store: 'local',
    responseCount,
    baseline: replaces,
    ...place,
  });
  Object.assign(watch, { origin: checkpoint, baseline: checkpoint });
  await rememberRun(workspace, checkpoint, watch.tree);
  const cameIn = replaces && openErrorsOf(verdict);
  if (cameIn) scene.toPerson.push(`The new baseline is worse than the last one: ${cameIn.summary}`);
  scene.toPerson.push(...results.notices.filter((notice) => firstTime(conversation, notice)));
}

export async function judgeResponse(scene: Scene): Promise<void> {
  const { conversation, watch, workspace, tree } = scene;
  const quicker = workspace.config.hook?.run;
  const { results, exitCode } = await measure(scene, quicker ?? workspace.config.run);
  if (quicker && exitCode === 0 && !results.tests)
    throw new Refusal(`hook.run wrote no test report, so nothing was judged. ${results.notices.join(' ')}`);
  const { checkpoint, verdict } = await recordRun(workspace, {
    results,
    store: 'local',
    responseCount: conversation.responses,
    conversation: conversation.id,
    partial: quicker !== undefined,
    tree,
    baseline: watch.baseline,
    origin: watch.origin,
  });
  watch.open = openErrorsOf(verdict);
  if (!checkpoint.partial) {
    if (!watch.open) watch.baseline = checkpoint;
    await rememberRun(workspace, checkpoint, watch.tree);
  }
  const news = verdict.findings.filter(
    (finding) =>
      finding.level === 'warning' &&
      WORTH_TELLING.includes(finding.rule) &&
      firstTime(conversation, keysOf(finding)),
  );
  scene.toPerson.push(...news.map(summaryOf));
}

/** What is not the work's fault, such as a timeout, is refused and so goes to the person. */
async function measure({ watch, workspace, tree }: Scene, run: string | undefined): Promise<TestRun> {
  const { dir, root, config } = workspace;
  const seconds = config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT;
  watch.tree = tree;
  const { tests, coverage } = config;
  const ending = await runTests({
    cwd: dir,
    root,
    run,
    tests,
    coverage,
    output: null,
    timeoutMs: seconds * 1000,
  });
  // Whatever the tests leave behind is not the next response's change.
  watch.tree = await treeOf(workspace);
  watch.tooSlow = ending.timedOut;
  if (ending.timedOut) {
    throw new Refusal(
      `the tests timed out after ${seconds} s, so nothing was judged. Raise hook.timeout, or give a quicker hook.run.`,
    );
  }
  const { results, exitCode } = ending;
  if (!results.tests && (exitCode === null || NOT_FOUND.includes(exitCode))) {
    throw new Refusal(`the tests could not be run, so nothing was judged. ${results.notices.join(' ')}`);
  }
  return ending;
}
