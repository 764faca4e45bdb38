// The verdict for a terminal, a pipe or a CI log.
import picocolors from 'picocolors';
import { counted, grouped, someOf } from '../base/wording.js';
import { DEFAULT_NAME } from '../engine/model/checkpoint.js';
import { causesOf, type Cause } from '../engine/verdict/causes.js';
import type { Evidence, Verdict } from '../engine/verdict/verdict.js';
import { changeListOf, describeFailingBefore, withoutListedEvidence } from './changes.js';
import { baselineAge, figureRowsOf, figureTable, shortCommit, showPercent } from './figures.js';
import { creditOf, headlineOf, qualifierOf } from './headline.js';
import {
  isOnlySentence,
  linesOf,
  listingOf,
  particularsOf,
  unnamedInherited,
  type ListItem,
} from './listing.js';
import { logLine, shortName } from './plain.js';
import { describeUnmoved, projectTableOf } from './projects.js';
import { plainTable } from './text-table.js';

const MOST_ITEMS = 10;
const MOST_CHANGES = 30;
const STATUS_COLOURS = {
  degraded: 'red',
  unjudged: 'yellow',
  'no-baseline': 'cyan',
  warning: 'yellow',
  ok: 'green',
} as const;
const LEVEL_COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

export interface TextStyle {
  /** Colour, rules round the table, and sparklines. */
  terminal: boolean;
  /** Shown on a degraded verdict. Leave it out where an agent reads. */
  howToAccept?: string;
}

export function renderVerdictText(verdict: Verdict, { terminal, howToAccept }: TextStyle): string {
  const colours = picocolors.createColors(terminal);
  const { title, reason } = headlineOf(verdict);
  const name = verdict.name === DEFAULT_NAME ? '' : ` in ${logLine(verdict.name)}`;
  const commit = shortCommit(verdict.baseline?.commit);
  const credit = creditOf(verdict);
  const causes = causesOf(verdict.findings, verdict.patch);
  const figures = [
    plainTable(figureTable(figureRowsOf(verdict), { withTrend: terminal }), terminal),
    verdict.baseline && colours.dim(`Baseline: ${commit ? `${commit}, ` : ''}${baselineAge(verdict)}`),
    credit && `${colours.green('Better:')} ${logLine(credit)}.`,
    ...patchLines(verdict, causes),
  ];

  return [
    [`${colours.bold(colours[STATUS_COLOURS[verdict.status]](title))}${name}: ${logLine(reason)}`],
    verdict.current ? figures : [],
    projectLines(verdict, terminal),
    ...causes.map((cause) => causeLines(withoutListedEvidence(cause, verdict), terminal)),
    changeLines(verdict, terminal),
    failingBeforeLines(verdict),
    testList('Fixed', verdict.fixed_tests),
    testList('Already failing at the baseline (inherited)', unnamedInherited(verdict)),
    verdict.recommendations,
    verdict.status === 'degraded' ? [howToAccept] : [],
    verdict.notices.map((notice) => `${colours.cyan('note:')} ${logLine(notice)}`),
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

/** A cause, what it is about, and what to do. */
export function causeLines(cause: Cause, terminal = false): string[] {
  const colours = picocolors.createColors(terminal);
  const project = cause.project === undefined ? '' : ` in ${logLine(cause.project, 100)}`;
  const tag = `${cause.level} ${cause.rule}${project}${qualifierOf(cause)}:`;
  const { items, more } = listingOf(cause, MOST_ITEMS);
  const others = cause.rules.length > 1 && `(also ${cause.rules.slice(1).join(', ')})`;
  const said = [cause.message, cause.effect, others].filter(Boolean).join(' ');
  return [
    `${colours[cause.inherited ? 'dim' : LEVEL_COLOURS[cause.level]](tag)} ${logLine(said)}`,
    ...items.flatMap((item) => itemLines(item, cause)),
    ...moreLine(more, '  '),
    `  ${logLine(cause.advice)}`,
  ];
}

/** A cause in one line, which names the first of each way of failing before the second of any. */
export function causeSentence(cause: Cause): string {
  const { items } = listingOf(cause, MOST_ITEMS);
  const inTurn = [0, 1, 2].flatMap((turn) => items.flatMap(({ shown }) => shown[turn] ?? []));
  const names = inTurn.map((item) => {
    const message = item.message?.replace(/\.$/, '') ?? '';
    if (isOnlySentence(item, cause)) return logLine(message, 500);
    return logLine(cause.tests.length > 0 ? item.label : `${labelOf(item)} ${message}`, 120);
  });
  const named = names.length > 0 ? `: ${someOf(names, cause.evidence_count)}` : '';
  return logLine(
    `${cause.project === undefined ? '' : `In ${cause.project}: `}${cause.message.replace(/\.$/, '')}${named}.`,
  );
}

function itemLines({ shown, count, shared }: ListItem, cause: Cause): string[] {
  const lines = (lead: string, about: Omit<Evidence, 'label'>, indent: string): string[] => {
    const particulars = particularsOf(about, cause);
    const first = `${indent}- ${lead}${about.message ? `: ${logLine(about.message, cause.tests.length > 0 ? 300 : 500)}` : ''}`;
    return particulars ? [first, `${indent}  ${particulars}`] : [first];
  };
  if (shown[0] && isOnlySentence(shown[0], cause)) return [`  - ${logLine(shown[0].message ?? '', 1000)}`];
  if (!shared) return shown.flatMap((item) => lines(labelOf(item), item, '  '));
  return [
    ...lines(`${counted(count, 'test')} fail alike`, shared, '  '),
    ...shown.flatMap((item) => lines(labelOf(item), item, '    ')),
    ...moreLine(count - shown.length, '    '),
  ];
}

function labelOf(evidence: Evidence): string {
  const { label, file } = evidence;
  const [name, lines] = [logLine(shortName(label)), linesOf(evidence)];
  if (!file || !lines) return name;
  if (label === file) return `${name}:${lines}`;
  return `${name} (${label.startsWith(file) ? 'line ' : `${logLine(file, 200)}:`}${lines})`;
}

function changeLines(verdict: Verdict, terminal: boolean): string[] {
  const list = changeListOf(verdict);
  if (!list) return [];
  const colours = picocolors.createColors(terminal);
  const lines = list.toRead.slice(0, MOST_CHANGES).map(({ state, name, file, line, reason = '' }) => {
    const place = labelOf({ label: name, file, line });
    return `  - ${colours.yellow(state)} ${place}: ${logLine(reason, 300)}`;
  });
  return [colours.bold(list.summary), ...lines, ...moreLine(list.toRead.length - MOST_CHANGES, '  ')];
}

function failingBeforeLines(verdict: Verdict): string[] {
  const said = describeFailingBefore(verdict);
  return said ? [said, ...bullets(verdict.failing_before ?? [], (test) => logLine(shortName(test)))] : [];
}

function projectLines(verdict: Verdict, terminal: boolean): string[] {
  const { head, moved, unmoved } = projectTableOf(verdict);
  return [
    moved.length > 0 ? plainTable([head, ...moved.map(({ cells }) => cells)], terminal) : '',
    unmoved.length > 0 ? `${describeUnmoved(unmoved)}.` : '',
  ];
}

function patchLines({ patch, current, changes = [] }: Verdict, causes: Cause[]): string[] {
  const leftOut =
    patch?.unmeasured &&
    `the coverage report leaves out ${someOf(patch.unmeasured.map((file) => logLine(file, 200)))}`;
  if (!patch?.total) return leftOut ? [`Changed lines: not measured, as ${leftOut}`] : [];
  const told = new Set(
    causes.flatMap(({ evidence }) =>
      evidence.filter(({ message }) => message === 'not covered').map(({ file }) => file),
    ),
  );
  const uncovered = patch.uncovered
    .filter(
      ({ file }) =>
        !told.has(file) && !changes.some((each) => each.file === file && each.state === 'not-run'),
    )
    .map(({ file, ranges }) => {
      const lines = ranges.map(([line, end_line]) => linesOf({ line, end_line })).join(', ');
      return `not covered: ${logLine(file, 200)}:${logLine(lines, 100)}`;
    });
  const share = `${grouped(patch.covered)} of ${counted(patch.total, 'line')}`;
  return [
    `Changed lines: ${showPercent(current?.patch_coverage ?? null)} covered (${share})${leftOut ? `; ${leftOut}` : ''}`,
    ...bullets(uncovered),
  ];
}

function testList(title: string, tests: string[]): string[] {
  return tests.length === 0 ? [] : [`${title}:`, ...bullets(tests, (test) => logLine(shortName(test)))];
}

function bullets(items: string[], write = (item: string): string => item): string[] {
  return [
    ...items.slice(0, MOST_ITEMS).map((item) => `  - ${write(item)}`),
    ...moreLine(items.length - MOST_ITEMS, '  '),
  ];
}

function moreLine(count: number, indent: string): string[] {
  return count > 0 ? [`${indent}- and ${grouped(count)} more`] : [];
}
