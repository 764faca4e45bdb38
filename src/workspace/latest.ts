// The verdict of `check`: the latest checkpoint, judged again by today's configuration. No test runs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { examineChange } from '../assess/examine-change.js';
import { snapshotOf } from '../assess/load-detail.js';
import { DEFAULT_NAME, nameOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import type { Settings } from '../engine/model/settings.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { lastAccept, seriesBefore, sinceStart } from '../engine/series/series.js';
import { emptyVerdict, judge, type JudgeInput } from '../engine/verdict/judge.js';
import {
  judgeProjects,
  poolVerdicts,
  REST,
  seriesNameOf,
  type JudgedProject,
  type ProjectInput,
} from '../engine/verdict/projects.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { projectFiles } from '../git/files.js';
import { projectSettings } from '../pipeline/local-projects.js';
import { LocalRun } from '../pipeline/local-run.js';
import { otherNames } from '../pipeline/report-series.js';
import { readAllSeries } from './local-series.js';
import { haveSameWork } from './work-tree.js';
import type { Workspace } from './workspace.js';

export async function judgeLatest(workspace: Workspace): Promise<Verdict> {
  const seriesNamed = await readAllSeries(workspace);
  const series = seriesNamed(workspace.name);
  const latest = series.checkpoints.at(-1);
  if (!latest) {
    const names = await otherNames(workspace);
    const notices =
      names.length > 0 ? [`The history has other names: ${names.join(', ')}. Choose one with --name.`] : [];
    return { ...emptyVerdict(workspace.name), notices };
  }

  const accept = lastAccept(series);
  const input = await latestRun(workspace, series, workspace.config.settings);
  const verdict =
    latest.projects || !input
      ? (await judgeMonorepo(workspace, latest, seriesNamed)).verdict
      : ((await judgeAsProject(workspace, latest, seriesNamed)) ??
        judge(input.current, input.baseline, input.options));
  const notices = [
    ...verdict.notices,
    ...openErrorsNotice(verdict, input),
    ...(await headMoved(workspace, latest)),
  ];
  if (accept?.checkpoint !== latest.id) return { ...verdict, notices };
  return {
    ...verdict,
    status: 'ok',
    findings: verdict.findings.filter(({ level }) => level === 'note'),
    notices: [
      `This checkpoint was accepted as the new start: ${accept.reason ?? 'no reason given'}`,
      ...notices,
    ],
  };
}

/** What it takes to judge a series' latest checkpoint. One that was accepted is its own baseline. */
async function latestRun(
  workspace: Workspace,
  whole: History,
  settings: Settings,
): Promise<JudgeInput | null> {
  const checkpoint = whole.checkpoints.at(-1);
  if (!checkpoint) return null;
  const partial = checkpoint.partial && checkpoint.unjudged === undefined;
  const run = new LocalRun(workspace, {}, { tree: checkpoint.tree ?? checkpoint.commit, partial });
  const stored = await snapshotOf(checkpoint, run.loadDetail);
  if (!stored) return null;
  const accept = lastAccept(whole);
  if (accept?.checkpoint === checkpoint.id) {
    const detail = stored.detail && {
      ...stored.detail,
      change: null,
      probes: undefined,
      unchecked: undefined,
    };
    const start = { checkpoint: { ...checkpoint, errors: [], broken: undefined }, detail };
    return { current: start, baseline: start, options: { series: { checkpoints: [], marks: [] }, settings } };
  }

  const series = seriesBefore(whole, checkpoint);
  const options = await run.optionsFor({
    series,
    settings,
    baseline: baselineOf(checkpoint, series, settings),
  });
  const baseline = await snapshotOf(options.baseline, run.loadDetail);
  return { current: await withChangeSince(baseline, stored, { run, settings }), baseline, options };
}

/** A conversation that began with errors has a baseline of its own. While it has errors of its own, those come first. */
function baselineOf(
  { conversation, errors, baseline, backfilled }: Checkpoint,
  series: History,
  settings: Settings,
): Checkpoint | undefined {
  const own =
    conversation && errors?.length ? sinceStart(series).find(({ id }) => id === baseline) : undefined;
  const good = own ?? lastGoodCheckpoint(series, settings);
  // The first run is the start, also once the commits before it have been backfilled.
  return good?.backfilled && !backfilled && baseline === undefined ? undefined : good;
}

/** A stored change belongs to the baseline that the run was recorded against. For another, it is read anew. */
async function withChangeSince(
  baseline: Snapshot | null,
  stored: Snapshot,
  { run, settings }: { run: LocalRun; settings: Settings },
): Promise<Snapshot> {
  const { checkpoint, detail } = stored;
  if (!detail || checkpoint.baseline === baseline?.checkpoint.id) return stored;
  // Hits by line are not stored, so the coverage of the changed lines is not known for this pair.
  const results = { tests: detail.tests, lint: detail.lint, coverage: null, sources: [], notices: [] };
  const { change, unchecked } = await examineChange(
    { results, baseline },
    settings,
    run.sourcesFor(baseline?.checkpoint),
  );
  const gaps = [...(detail.unchecked ?? []), ...unchecked];
  return { checkpoint, detail: { ...detail, change, probes: undefined, unchecked: gaps } };
}

async function judgeMonorepo(
  workspace: Workspace,
  checkpoint: Checkpoint,
  seriesNamed: (name: string) => History,
): Promise<{ verdict: Verdict; projects: JudgedProject[] }> {
  const { settings } = workspace.config;
  const whole = seriesNamed(nameOf(checkpoint));
  const series = seriesBefore(whole, checkpoint);
  const isAccepted = lastAccept(whole)?.checkpoint === checkpoint.id;
  const baseline = isAccepted ? checkpoint : lastGoodCheckpoint(series, settings);
  const listed = [...(checkpoint.projects ?? []), REST];
  const settingsOf = projectSettings(workspace);
  const inputs = [...new Set([...listed, ...(baseline?.projects ?? [])])].map(
    async (folder): Promise<ProjectInput[]> => {
      const input = await latestRun(
        workspace,
        seriesNamed(seriesNameOf(folder, checkpoint.name)),
        await settingsOf(folder),
      );
      if (!input) return [];
      const { current } = input;
      if (!listed.includes(folder)) {
        const state = (await hasFiles(workspace, folder)) ? 'unlisted' : 'deleted';
        return [{ ...input, folder, state, baseline: current, current: { ...current, detail: null } }];
      }
      if (current.checkpoint.part_of === checkpoint.id) return [{ ...input, folder, state: 'measured' }];
      return [
        {
          ...input,
          folder,
          state: 'carried',
          baseline: current.checkpoint.errors?.length ? input.baseline : current,
        },
      ];
    },
  );
  const projects = judgeProjects((await Promise.all(inputs)).flat(), baseline?.projects !== undefined);
  return { verdict: poolVerdicts({ checkpoint, baseline, series, settings }, projects), projects };
}

/** One project is judged among the others, since tests may have moved between them. */
async function judgeAsProject(
  workspace: Workspace,
  { id, part_of: wholeId }: Checkpoint,
  seriesNamed: (name: string) => History,
): Promise<Verdict | undefined> {
  const whole = [DEFAULT_NAME, workspace.name.split('/')[0] ?? '']
    .map((name) => seriesNamed(name).checkpoints.at(-1))
    .find((point) => point && point.id === wholeId);
  if (!whole) return undefined;
  const { projects } = await judgeMonorepo(workspace, whole, seriesNamed);
  return projects.find(({ current }) => current.checkpoint.id === id)?.verdict;
}

/** A deleted project leaves behind what git ignores. */
async function hasFiles({ dir }: Workspace, folder: string): Promise<boolean> {
  const path = join(dir, folder);
  return existsSync(path) && (await projectFiles(path)).some((file) => existsSync(join(path, file)));
}

function openErrorsNotice({ status }: Verdict, input: JudgeInput | null): string[] {
  const earlier = input?.options.openRuns?.[0]?.checkpoint.errors ?? [];
  if (status !== 'degraded' || earlier.length === 0) return [];
  return [
    `The last full run had errors (${earlier.join(', ')}). A partial run clears only those of its own tests.`,
  ];
}

async function headMoved(workspace: Workspace, { commit, tree }: Checkpoint): Promise<string[]> {
  const head = workspace.repository?.commit;
  if (!head || !commit || head.startsWith(commit) || (await haveSameWork(workspace, tree ?? commit, head)))
    return [];
  return [
    `HEAD has moved on to ${head.slice(0, 7)} since this checkpoint was taken at ${commit.slice(0, 7)}. Run \`record\` to judge it.`,
  ];
}
