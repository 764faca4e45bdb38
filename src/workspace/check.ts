// The verdict of `check`: the latest checkpoint, judged again by today's configuration. No test runs.
import { NO_HISTORY, type Against } from '../assess/against.js';
import { diffReader, examineChange } from '../assess/examine-change.js';
import { gateAt, settingsOf } from '../assess/gate.js';
import { snapshotOf, snapshotsOf } from '../assess/load-detail.js';
import { DEFAULT_NAME, nameOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import { REST } from '../engine/model/plan.js';
import { foldersOf, seriesNameOf } from '../engine/model/projects.js';
import type { Settings } from '../engine/model/settings.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { runsWithOpenErrors } from '../engine/series/partial-runs.js';
import { lastAccept, seriesBefore, sinceStart } from '../engine/series/series.js';
import { emptyVerdict, type JudgeInput, type ProjectInput } from '../engine/verdict/judge.js';
import { judgeRun } from '../engine/verdict/projects.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { foldersWithFiles } from '../measuring/projects.js';
import { againstHistory } from './against-history.js';
import { otherNames, readAllSeries, type SeriesNamed } from './series.js';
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
  // One project is judged among the others, since tests may have moved between them.
  const whole = [DEFAULT_NAME, workspace.name.split('/')[0] ?? '']
    .map((name) => seriesNamed(name).checkpoints.at(-1))
    .find((point) => point && point.id === latest.partOf);
  const judged = await judgeStored(workspace, whole ?? latest, seriesNamed);
  const own = judged.projects.find(({ current }) => current.checkpoint.id === latest.id);
  const verdict = own?.verdict ?? judged.verdict;
  const notices = [
    ...verdict.notices,
    ...openErrorsNotice(verdict, own ? [own] : judged.projects),
    ...(await headMoved(workspace, latest)),
  ];

  const accept = lastAccept(series);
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

async function judgeStored(
  workspace: Workspace,
  checkpoint: Checkpoint,
  seriesNamed: SeriesNamed,
): Promise<ReturnType<typeof judgeRun>> {
  const gate = await gateAt(workspace, { purpose: 'read' });
  const { settings } = gate.config;
  const own = seriesNamed(nameOf(checkpoint));
  const series = seriesBefore(own, checkpoint);
  const baseline =
    lastAccept(own)?.checkpoint === checkpoint.id ? checkpoint : lastGoodCheckpoint(series, settings);
  const against = againstHistory(workspace, seriesNamed);
  const listed = checkpoint.projects ? foldersOf(checkpoint) : [REST];
  const departed =
    (checkpoint.projects && baseline?.projects?.filter((folder) => !listed.includes(folder))) ?? [];
  const stillThere = departed.length > 0 ? await foldersWithFiles(workspace.dir, departed) : [];

  const inputs = [...listed, ...departed].map(async (folder): Promise<ProjectInput[]> => {
    const history = checkpoint.projects ? seriesNamed(seriesNameOf(folder, checkpoint.name)) : own;
    const input = await latestRun(history, settingsOf(gate, folder), workspace, against);
    if (!input) return [];
    const { current } = input;
    if (departed.includes(folder)) {
      const state = stillThere.includes(folder) ? 'unlisted' : 'deleted';
      return [{ ...input, folder, state, baseline: current, current: { ...current, detail: null } }];
    }
    if (!checkpoint.projects || current.checkpoint.partOf === checkpoint.id)
      return [{ ...input, folder, state: 'measured' }];
    return [
      {
        ...input,
        folder,
        state: 'carried',
        baseline: current.checkpoint.errors?.length ? input.baseline : current,
      },
    ];
  });
  return judgeRun({ checkpoint, baseline, series, settings }, (await Promise.all(inputs)).flat());
}

/** What it takes to judge a series' latest checkpoint. One that was accepted is its own baseline. */
async function latestRun(
  whole: History,
  settings: Settings,
  site: Workspace,
  against: Against,
): Promise<JudgeInput | null> {
  const stored = await snapshotOf(whole.checkpoints.at(-1), against.loadDetail);
  if (!stored) return null;
  const { checkpoint, detail } = stored;
  if (lastAccept(whole)?.checkpoint === checkpoint.id) {
    const tests =
      detail?.tests?.map((test) => (test.unproven ? { ...test, unproven: undefined } : test)) ?? null;
    const start = {
      checkpoint: { ...checkpoint, errors: [], broken: undefined },
      detail: detail && { ...detail, tests, change: null, probes: undefined, unchecked: undefined },
    };
    return { current: start, baseline: start, options: { series: NO_HISTORY, settings } };
  }
  const series = seriesBefore(whole, checkpoint);
  const baseline = await snapshotOf(baselineOf(checkpoint, series, settings), against.loadDetail);
  const isPartial = checkpoint.partial && checkpoint.unjudged === undefined;
  const open = isPartial ? runsWithOpenErrors(series.checkpoints, baseline?.checkpoint) : [];
  const options = { series, settings, openRuns: await snapshotsOf(open, against.loadDetail) };
  if (!detail || checkpoint.baseline === baseline?.checkpoint.id)
    return { current: stored, baseline, options };

  // A stored change belongs to the baseline that the run was recorded against. For another, it is read anew.
  // Hits by line are not stored, so the coverage of the changed lines is not known for this pair.
  const diff = diffReader(site.root, against, checkpoint.tree ?? checkpoint.commit)(baseline?.checkpoint);
  const results = { lint: detail.lint, coverage: null };
  const { change, unchecked } = await examineChange(diff, {
    site,
    results,
    settings,
    allowAcceptAndReset: true,
  });
  const gaps = [...(detail.unchecked ?? []), ...unchecked];
  return {
    current: { checkpoint, detail: { ...detail, change, probes: undefined, unchecked: gaps } },
    baseline,
    options,
  };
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

function openErrorsNotice({ status }: Verdict, inputs: JudgeInput[]): string[] {
  const earlier = new Set(inputs.flatMap(({ options }) => options.openRuns?.[0]?.checkpoint.errors ?? []));
  if (status !== 'degraded' || earlier.size === 0) return [];
  return [
    `The last full run had errors (${[...earlier].join(', ')}). A partial run clears only those of its own tests.`,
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
