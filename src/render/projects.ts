// A monorepo's table of projects, for the comment and the terminal. Names are users' text.
import { counted } from '../base/wording.js';
import { changeOf } from '../engine/measures/compare.js';
import type { Measure } from '../engine/measures/measure.js';
import { measuresOf } from '../engine/measures/table.js';
import { STATUSES } from '../engine/model/settings.js';
import type { ProjectVerdict, Status, Verdict } from '../engine/verdict/verdict.js';
import { changeNote, showValue } from './figures.js';

const STATUS_WORDS: Record<Status, string> = {
  degraded: 'degraded',
  unjudged: 'not judged',
  'no-baseline': 'no baseline',
  warning: 'warning',
  ok: 'holds',
};

export interface ProjectRow {
  project: ProjectVerdict;
  /** Its name, how it stands, and its figures. */
  cells: string[];
}

export interface ProjectTable {
  head: string[];
  /** The worst first. */
  moved: ProjectRow[];
  unmoved: ProjectRow[];
}

export function projectTableOf({ projects = [], metric_settings }: Verdict): ProjectTable {
  const points = projects.flatMap(({ current }) => current ?? []);
  const measures = measuresOf(points, metric_settings).filter(
    ({ better, valueOf }) => better !== null && points.some((point) => valueOf(point) !== null),
  );
  const hasMoved = ({ project }: ProjectRow): boolean =>
    project.status !== 'ok' ||
    project.change !== undefined ||
    measures.some((measure) => noteOf(measure, project));
  const rows = projects
    .toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status))
    .map((project) => ({ project, cells: cellsOf(project, measures) }));
  return {
    head: ['Project', 'Status', ...measures.map(({ label }) => label)],
    moved: rows.filter(hasMoved),
    unmoved: rows.filter((row) => !hasMoved(row)),
  };
}

/** Such as "5 projects did not move (3 carried forward)". */
export function describeUnmoved(rows: ProjectRow[]): string {
  const carried = rows.filter(({ project }) => project.carried).length;
  return `${counted(rows.length, 'project')} did not move${carried > 0 ? ` (${carried} carried forward)` : ''}`;
}

function cellsOf(project: ProjectVerdict, measures: Measure[]): string[] {
  const { name, status, carried, change, current } = project;
  const remark = carried ? 'carried forward' : change;
  const isPlain = status === 'ok' || status === 'no-baseline';
  return [
    name,
    remark ? (isPlain ? remark : `${STATUS_WORDS[status]}, ${remark}`) : STATUS_WORDS[status],
    ...measures.map(
      (measure) => showValue(measure, current && measure.valueOf(current)) + noteOf(measure, project),
    ),
  ];
}

function noteOf(measure: Measure, { current, baseline }: ProjectVerdict): string {
  return changeNote(measure, current && baseline && changeOf(measure, baseline, current));
}
