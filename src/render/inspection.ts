import picocolors from 'picocolors';
import { groupBy } from '../base/group.js';
import { findingsOf, type LintFinding } from '../engine/lint/report.js';
import {
  countTests,
  percentOf,
  testId,
  totalOf,
  type Count,
  type CoverageUnit,
  type Results,
  type TestCounts,
} from '../engine/model/results.js';
import { logLine } from './plain.js';
import { textTable } from './text-table.js';

/** What `inspect --json` prints. */
export interface Inspection {
  tests: TestCounts | null;
  coverage: {
    percent: number | null;
    unit: CoverageUnit;
    lines: Count | null;
    branches: Count | null;
    statements: Count | null;
  } | null;
  /** Only where a lint report was read. */
  lint?: { total: number; errors: number; warnings: number };
}

type Colours = ReturnType<typeof picocolors.createColors>;
type Row = [label: string, count: string, share: string, colour?: 'green' | 'red' | 'yellow' | 'bold'];

const MAX_FAILURES = 10;
const MAX_SOURCES = 10;
const MAX_RULES = 10;

export function inspectionOf({ tests, coverage, lint }: Results): Inspection {
  const findings = findingsOf(lint);
  const errors = findings.filter(({ level }) => level === 'error').length;
  return {
    tests: tests && countTests(tests),
    coverage: coverage && {
      percent: percentOf(coverage.headline),
      unit: coverage.headline.unit,
      lines: coverage.lines,
      branches: coverage.branches,
      statements: coverage.statements,
    },
    lint: lint && { total: findings.length, errors, warnings: findings.length - errors },
  };
}

function share(count: Count): string {
  const percent = percentOf(count);
  return percent === null ? 'n/a' : `${percent.toFixed(2)}%`;
}

function testRows(counts: TestCounts): Row[] {
  const total = totalOf(counts);
  const row = (label: string, covered: number, colour: Row[3]): Row => [
    `  ${label}`,
    `${covered}`,
    share({ covered, total }),
    covered > 0 ? colour : undefined,
  ];
  return [
    ['Tests', `${total}`, '', 'bold'],
    row('passed', counts.passed, 'green'),
    row('failed', counts.failed, 'red'),
    row('skipped', counts.skipped, 'yellow'),
  ];
}

function coverageRows(coverage: NonNullable<Results['coverage']>): Row[] {
  const row = (label: string, count: Count, colour?: Row[3]): Row => [
    label,
    `${count.covered}/${count.total}`,
    share(count),
    colour,
  ];
  const parts = (['lines', 'branches', 'statements'] as const).flatMap((part) =>
    coverage[part] ? [row(`  ${part}`, coverage[part])] : [],
  );
  return [row(`Coverage (${coverage.headline.unit})`, coverage.headline, 'bold'), ...parts];
}

/** The commonest rules. */
function lintRows(findings: LintFinding[]): Row[] {
  const rules = [...groupBy(findings, ({ rule }) => rule)].sort((a, b) => b[1].length - a[1].length);
  const rows = rules
    .slice(0, MAX_RULES)
    .map(([rule, { length }]): Row => [
      `  ${logLine(rule, 60) || '(no rule)'}`,
      `${length}`,
      share({ covered: length, total: findings.length }),
    ]);
  return [['Lint findings', `${findings.length}`, '', 'bold'], ...rows];
}

function table(sections: Row[][], colours: Colours, ruled: boolean): string[] {
  const cellsOf = ([label, count, percent, colour]: Row): string[] =>
    [label, count, percent].map((cell) => (colour ? colours[colour](cell) : cell));
  return sections.length > 0
    ? [
        textTable(
          sections.map((rows) => rows.map(cellsOf)),
          ruled,
        ),
      ]
    : [];
}

function atMost<Item>(limit: number, items: Item[], line: (item: Item) => string): string[] {
  const more = items.length > limit ? [`  and ${items.length - limit} more`] : [];
  return [...items.slice(0, limit).map(line), ...more];
}

/** `shown` gives a report's path as the person would type it. */
export function renderInspection(
  results: Results,
  shown: (path: string) => string,
  terminal: boolean,
): string {
  const colours = picocolors.createColors(terminal);
  const { tests, coverage, lint, sources, notices } = results;
  const sections = [
    tests && testRows(countTests(tests)),
    coverage && coverageRows(coverage),
    lint ? lintRows(findingsOf(lint)) : null,
  ].filter((rows) => rows !== null);
  const failures = atMost(
    MAX_FAILURES,
    tests?.filter(({ outcome }) => outcome === 'failed') ?? [],
    (test) => {
      const cause = logLine(test.message?.split('\n')[0] ?? '', 120);
      return `  ${colours.red(logLine(testId(test), 200))}${cause && colours.dim(`: ${cause}`)}`;
    },
  );
  return [
    atMost(MAX_SOURCES, sources, ({ path, format }) =>
      colours.dim(`Read ${logLine(shown(path))} (${format})`),
    ),
    table(sections, colours, terminal),
    failures.length > 0 ? [colours.bold('Failed'), ...failures] : [],
    notices.map((notice) => `${colours.yellow('note:')} ${logLine(notice)}`),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
