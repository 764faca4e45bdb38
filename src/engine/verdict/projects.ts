// A monorepo's projects are judged one by one, and their verdicts pooled.
import { counted } from '../../base/wording.js';
import { poolFigures } from '../measures/table.js';
import { nameOf, type Checkpoint, type History } from '../model/checkpoint.js';
import { REST } from '../model/plan.js';
import { percentOf } from '../model/results.js';
import type { Settings } from '../model/settings.js';
import { aboutUnjudgedRun } from '../rules/not-checked.js';
import { sinceStart } from '../series/series.js';
import { withMovedTests } from '../tests/moved-tests.js';
import { gravestFirst, toFinding } from './findings.js';
import { emptyVerdict, judge, type ProjectInput } from './judge.js';
import { figuresOf, overviewOf } from './overview.js';
import { statusOf, worstOf } from './status.js';
import type { Finding, ProjectVerdict, Verdict } from './verdict.js';

export interface JudgedProject extends ProjectInput {
  verdict: Verdict;
}

/** The monorepo's own series, which holds only pooled figures. */
export interface Whole {
  checkpoint: Checkpoint;
  baseline: Checkpoint | undefined;
  /** Before `checkpoint`. */
  series: History;
  settings: Settings;
}

/** Judges each project. A single project's verdict is the run's; a monorepo's pools those of its projects. */
export function judgeRun(
  whole: Whole,
  inputs: ProjectInput[],
): { verdict: Verdict; projects: JudgedProject[] } {
  const [single] = whole.checkpoint.projects ? [] : inputs;
  if (single) {
    const verdict = verdictOf(single);
    return { verdict, projects: [{ ...single, verdict }] };
  }
  const projects = judgeProjects(inputs, whole.baseline?.projects !== undefined);
  return { verdict: poolVerdicts(whole, projects), projects };
}

/** `isKnown`: the monorepo has a baseline, so a project without one is new, which is no reason to withhold `ok`. */
function judgeProjects(inputs: ProjectInput[], isKnown: boolean): JudgedProject[] {
  return withMovedTests(inputs).map((input) => {
    const verdict = verdictOf(input);
    const hasBaseline = isKnown || verdict.baseline !== null;
    const project = isShown(input.folder, verdict) ? input.folder : undefined;
    const findings = verdict.findings.map((finding) => ({ ...finding, project }));
    return { ...input, verdict: { ...verdict, findings, status: statusOf(findings, hasBaseline) } };
  });
}

function verdictOf(input: ProjectInput): Verdict {
  const { current, baseline, options, state } = input;
  if (state === 'deleted' || state === 'unlisted') {
    const before = baseline && { ...figuresOf(baseline.checkpoint), distance: 0 };
    return { ...emptyVerdict(input.folder), baseline: before, findings: departure(input) };
  }
  const verdict = judge(current, baseline, options);
  if (state === 'measured' || current.checkpoint.errors?.length) return verdict;
  // Nothing new is known of it, so only what is still open, or cannot be known, is said.
  const findings = verdict.findings.filter(({ rule }) => rule === 'still-broken' || rule === 'not-checked');
  return { ...verdict, findings, recommendations: [], patch: null, changes: [] };
}

function departure({ state, baseline, options }: ProjectInput): Finding[] {
  const tests = baseline?.detail?.tests?.length ?? 0;
  const level = options.settings.rules['tests-removed'] ?? 'error';
  if (tests === 0 || level === 'off') return [];
  const observation =
    state === 'deleted'
      ? {
          level: 'warning' as const,
          message: `${counted(tests, 'test')} went with the project.`,
          advice: 'Check that nothing still uses it.',
        }
      : {
          message: `The project is no longer listed, so its ${counted(tests, 'test')} are not watched.`,
          advice: 'Put it back among the projects.',
        };
  return [toFinding('tests-removed', observation, level)];
}

/** The runs whose figures make up the monorepo's. */
export function presentRuns(projects: ProjectInput[]): Checkpoint[] {
  return projects.flatMap(({ state, current }) =>
    state === 'measured' || state === 'carried' ? current.checkpoint : [],
  );
}

function poolVerdicts({ checkpoint, baseline, series, settings }: Whole, projects: JudgedProject[]): Verdict {
  const verdicts = projects.map(({ verdict }) => verdict);
  const listed = projects.filter(({ folder, verdict }) => isShown(folder, verdict));
  const patches = verdicts.flatMap(({ patch }) => patch ?? []);
  const lints = verdicts.flatMap(({ current }) => current?.lint ?? []);
  const unmeasured = patches.flatMap((each) => each.unmeasured ?? []);
  const patch =
    patches.length === 0
      ? null
      : {
          covered: sum(patches, 'covered'),
          total: sum(patches, 'total'),
          uncovered: patches.flatMap(({ uncovered }) => uncovered),
          ...(unmeasured.length > 0 && { unmeasured }),
        };
  const before = projects.flatMap((project) => project.baseline?.checkpoint ?? []);
  const since = baseline ?? before[0];
  // Without a project that was there, the baseline's figures would make today's look better.
  const isWhole = !projects.some(
    (project) => !project.baseline && baseline?.projects?.includes(project.folder),
  );
  const distance = verdicts.find((verdict) => verdict.baseline)?.baseline?.distance;
  const rest = projects.find(({ folder }) => folder === REST)?.verdict;
  const earlier = errorsFromBefore(series, baseline);
  const restStatus = statusOf([...(rest?.findings ?? []), ...earlier], true);
  return {
    status: worstOf([restStatus, ...listed.map(({ verdict }) => verdict.status)]),
    name: nameOf(checkpoint),
    findings: gravestFirst([...verdicts.flatMap(({ findings }) => findings), ...earlier]),
    recommendations: [...new Set(verdicts.flatMap(({ recommendations }) => recommendations))],
    notices: [...new Set(verdicts.flatMap(({ notices }) => notices))],
    current: {
      ...figuresOf(checkpoint),
      ...(lints.length > 0 && {
        lint: { total: sum(lints, 'total'), added: sum(lints, 'added'), fixed: sum(lints, 'fixed') },
      }),
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.responseCount,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {},
    },
    baseline: since
      ? {
          ...figuresOf({ ...since, ...poolFigures(isWhole ? before : []) }),
          distance: distance === undefined ? 0 : distance,
        }
      : null,
    patch,
    changes: verdicts.flatMap(({ changes = [] }) => changes),
    ...(verdicts.some((verdict) => verdict.failing_before) && {
      failing_before: verdicts.flatMap(({ failing_before: tests = [] }) => tests),
      not_loading_before: verdicts.flatMap(({ not_loading_before: tests = [] }) => tests),
    }),
    fixed_tests: verdicts.flatMap(({ fixed_tests: tests }) => tests),
    inherited_tests: verdicts.flatMap(({ inherited_tests: tests }) => tests),
    ...overviewOf({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, settings),
    projects: listed.map((project) => rowOf(project, baseline)),
  };
}

/** Errors that were open when `projects` was set are in no project's series, and would be forgiven in silence. */
function errorsFromBefore(series: History, baseline: Checkpoint | undefined): Finding[] {
  const last = sinceStart(series).findLast(({ projects, unjudged }) => !projects && unjudged === undefined);
  if (!baseline || baseline.projects || !last?.errors?.length || last.run || last.id === baseline.id)
    return [];
  const cause = `Before "projects" was set, these errors were open: ${last.errors.join(', ')}. Mend them without that setting first.`;
  return [toFinding('not-checked', aboutUnjudgedRun(cause), 'warning')];
}

/** What lies outside every project is one only if it has figures of its own. */
function isShown(folder: string, { current, baseline }: Verdict): boolean {
  return (
    folder !== REST ||
    [current, baseline].some((figures) =>
      Boolean(figures?.tests ?? figures?.lint ?? typeof figures?.coverage === 'number'),
    )
  );
}

function sum<Key extends string>(items: Partial<Record<Key, number>>[], key: Key): number {
  return items.reduce((total, item) => total + (item[key] ?? 0), 0);
}

function rowOf(
  { folder, state, current, verdict }: JudgedProject,
  baseline: Checkpoint | undefined,
): ProjectVerdict {
  const isNew = folder !== REST && baseline?.projects?.includes(folder) === false;
  return {
    name: folder,
    status: verdict.status,
    carried: state === 'carried' || (state === 'measured' && current.checkpoint.carried === true),
    change: state === 'deleted' || state === 'unlisted' ? 'deleted' : isNew ? 'new' : undefined,
    current: verdict.current,
    baseline: verdict.baseline,
  };
}
