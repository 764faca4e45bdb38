// The guard's decision for a terminal or a log.
import picocolors from 'picocolors';
import type { CheckReport, GuardReport } from '../engine/model/guard-report.js';
import { causesOf } from '../engine/verdict/causes.js';
import { logLine } from './plain.js';
import { textTable } from './text-table.js';
import { causeLines } from './verdict-text.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const OUTCOME_COLOURS = { pass: 'green', fail: 'red', skip: 'dim' } as const;

/** The decision comes last, where the eye lands after a task's long output. */
export function renderGuardText(report: GuardReport, terminal: boolean): string {
  const colours = picocolors.createColors(terminal);
  const checks = Object.entries(report.checks);
  const { findings = [], notices = [], patch } = report.verdict ?? {};
  return [
    ...checks.map(([name, { output }]) => outputLines(name, output, colours)),
    report.verdict && checks.length > 0 ? [checkTable(checks, terminal)] : [],
    ...causesOf(findings, patch).map((cause) => causeLines(cause, terminal)),
    [...notices, ...report.notices].map((notice) => `${colours.cyan('note:')} ${logLine(notice)}`),
    decisionLines(report, colours),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function outputLines(name: string, output: string | undefined, colours: Colours): string[] {
  if (!output) return [];
  const indented = (line: string): string => /^ */.exec(line)?.[0].concat(logLine(line, 300)) ?? '';
  return [
    colours.bold(`The output of ${logLine(name)} ends:`),
    ...output.split('\n').map((line) => `${colours.dim('|')} ${indented(line)}`.trimEnd()),
  ];
}

function checkTable(checks: [string, CheckReport][], terminal: boolean): string {
  const colours = picocolors.createColors(terminal);
  const rows = checks.map(([name, { before, after, flaky, timed_out: timedOut }]) => [
    logLine(name, 40),
    colours[OUTCOME_COLOURS[before]](before),
    (after ? colours[OUTCOME_COLOURS[after]](after) : '') +
      (flaky ? ' (flaky)' : '') +
      (timedOut ? ' (timed out)' : ''),
  ]);
  return textTable([[['Check', 'Before', 'After'].map(colours.bold)], rows], terminal);
}

function decisionLines({ decision, reasons, saved, ...report }: GuardReport, colours: Colours): string[] {
  const branch = logLine(report.branch);
  const why = reasons.map((reason) => `  - ${logLine(reason)}`);
  const title = (colour: 'red' | 'yellow' | 'green', text: string): string =>
    colours.bold(colours[colour](text));
  if (decision === null) return [];
  if (decision === 'off')
    return [
      `${title('yellow', 'Kept unchecked')} on ${branch}: the guard is off (${logLine(report.applies.because)}).`,
    ];
  if (decision === 'keep') {
    if (why.length === 0) return [`${title('green', 'Kept')} on ${branch}: no check regressed.`];
    return [`${title('yellow', 'Kept with errors')} on ${branch}. --strict would have reverted it:`, ...why];
  }
  if (!saved) return [`${title('red', 'Regressed')}, and left on ${branch} as asked:`, ...why];
  const [, ...more] = saved.refs;
  return [
    `${title('red', 'Reverted')} ${branch}:`,
    ...why,
    'The work is saved. To get it back:',
    `  ${logLine(saved.recover)}`,
    ...more.map((ref) => `More of it is in ${ref}`),
  ];
}
