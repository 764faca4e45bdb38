import picocolors from 'picocolors';
import { counted, someOf } from '../base/wording.js';
import type { CompareReport, SideReport } from '../engine/model/compare-report.js';
import { logLine } from './plain.js';

export function renderCompareText(report: CompareReport, terminal: boolean): string {
  const { status, base, work, diffs, carried, notices } = report;
  const { bold, red, green } = picocolors.createColors(terminal);
  const coloured = (line: string): string =>
    line.startsWith('-') ? red(line) : line.startsWith('+') ? green(line) : line;
  const showsTail = work.tail !== '' && (status === 'same' || report.both_failed);
  const tail = work.tail.split('\n').slice(report.both_failed ? 0 : -5);
  return [
    [
      bold(headline(report)),
      ...(base.exit_code === work.exit_code
        ? []
        : [`Exit code: ${exitOf(base)} at the base, ${exitOf(work)} on the work.`]),
    ],
    ...diffs.map(({ stream, lines, omitted_lines: omitted }) => [
      bold(`--- ${stream} at the base`),
      bold(`+++ ${stream} on the work`),
      ...lines.map((line) => coloured(diffLine(line))),
      ...(omitted > 0 ? [`(${counted(omitted, 'more line')} of the diff left out)`] : []),
    ]),
    showsTail ? ['The output on the work ends:', ...tail.map((line) => `  ${inert(line)}`)] : [],
    [...(carried.length > 0 ? [`Both sides have your current ${someOf(carried)}.`] : []), ...notices].map(
      (notice) => `note: ${logLine(notice)}`,
    ),
  ]
    .flatMap((lines) => (lines.length > 0 ? lines.join('\n') : []))
    .join('\n\n');
}

function headline({ status, both_failed: bothFailed, base, work }: CompareReport): string {
  const sides = `at the base (${base.commit.slice(0, 7)}) and on the work`;
  const failed = bothFailed ? ' The command failed on both sides.' : '';
  if (status === 'different') return `Different ${sides}.${failed}`;
  if (status === 'unsteady')
    return `Cannot tell: the results ${sides} differ only where two runs of the base differ too.${failed} Leave times and random values out of the output, and run it again.`;
  return bothFailed
    ? `The same ${sides}, but the command failed on both sides (exit code ${exitOf(work)}). Unless you meant it to fail, this proves nothing.`
    : `The same ${sides}: exit code 0 and ${counted(work.lines, 'line')} of output.`;
}

function exitOf({ exit_code: code }: SideReport): string {
  return code === null ? 'none (ended by a signal)' : String(code);
}

/** Spaces at the end of a changed line may be all that differs. */
function diffLine(line: string): string {
  const [sign, text] = [line.charAt(0), inert(line.slice(1))];
  return sign + ('+-'.includes(sign) ? text.replace(/ +$/, (spaces) => '\\x20'.repeat(spaces.length)) : text);
}

/** As `logLine`, but it keeps indentation and spells control characters out, since a difference may lie in those. */
function inert(text: string): string {
  const spelled = text.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, (character) => {
    const escaped = JSON.stringify(character).slice(1, -1);
    return escaped === character
      ? `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`
      : escaped;
  });
  return spelled.replace(/\S(.*\S)?/, (words) => logLine(words));
}
