// The verdict for a terminal, a pipe or a CI log.
import picocolors from 'picocolors';
import { DEFAULT_NAME } from '../engine/checkpoint.js';
import type { Evidence, Finding, Verdict } from '../engine/verdict.js';
import { counted, grouped } from '../engine/wording.js';
import { baselineAge, figureRows, shortCommit, showPercent } from './figures.js';
import { headlineOf, linesOf, standingOf } from './headline.js';
import { logLine, shortName } from './plain.js';
import { textTable } from './text-table.js';

const MOST_ITEMS = 10;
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
  const [head = [], ...rows] = figureRows(verdict).map((row) => (terminal ? row : row.slice(0, -1)));
  const figures = [
    textTable([[head.map(colours.bold)], rows], terminal),
    verdict.baseline && colours.dim(`Baseline: ${commit ? `${commit}, ` : ''}${baselineAge(verdict)}`),
    ...patchLines(verdict),
  ];

  return [
    [`${colours.bold(colours[STATUS_COLOURS[verdict.status]](title))}${name}: ${reason}`],
    verdict.current ? figures : [],
    ...verdict.findings.map((finding) => findingLines(finding, terminal)),
    testList('Fixed', verdict.fixed_tests),
    testList('Already failing at the baseline (inherited)', verdict.inherited_tests),
    verdict.recommendations,
    verdict.status === 'degraded' ? [howToAccept] : [],
    verdict.notices.map((notice) => `${colours.cyan('note:')} ${logLine(notice)}`),
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

/** A finding, what it is about, and what to do. */
export function findingLines(finding: Finding, terminal = false): string[] {
  const colours = picocolors.createColors(terminal);
  const standing = standingOf(finding);
  const tag = `${finding.level} ${finding.rule}${standing ? ` (${standing})` : ''}:`;
  return [
    `${colours[finding.inherited ? 'dim' : LEVEL_COLOURS[finding.level]](tag)} ${finding.message}`,
    ...items(finding.evidence.map(evidenceLine), finding.evidence_count),
    `  ${finding.advice}`,
  ];
}

function evidenceLine(evidence: Evidence): string {
  const { label, file, message } = evidence;
  const lines = linesOf(evidence);
  const place =
    file && lines
      ? label === file
        ? `:${lines}`
        : ` (${label.startsWith(file) ? 'line ' : `${file}:`}${lines})`
      : '';
  return `${logLine(shortName(label))}${logLine(place, 200).replace(/^\(/, ' (')}${message ? `: ${logLine(message, 200)}` : ''}`;
}

function patchLines({ patch, current }: Verdict): string[] {
  if (!patch?.total) return [];
  const uncovered = patch.uncovered.map(({ file, ranges }) => {
    const lines = ranges.map(([line, end_line]) => linesOf({ line, end_line })).join(', ');
    return `not covered: ${logLine(file, 200)}:${logLine(lines, 100)}`;
  });
  const share = `${grouped(patch.covered)} of ${counted(patch.total, 'line')}`;
  return [
    `Changed lines: ${showPercent(current?.patch_coverage ?? null)} covered (${share})`,
    ...items(uncovered, uncovered.length),
  ];
}

function testList(title: string, tests: string[]): string[] {
  if (tests.length === 0) return [];
  return [
    `${title}:`,
    ...items(
      tests.slice(0, MOST_ITEMS).map((test) => logLine(shortName(test))),
      tests.length,
    ),
  ];
}

function items(lines: string[], count: number): string[] {
  const shown = lines.slice(0, MOST_ITEMS);
  if (count > shown.length) shown.push(`and ${grouped(count - shown.length)} more`);
  return shown.map((line) => `  - ${line}`);
}
