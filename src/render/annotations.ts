import { groupBy } from '../engine/group.js';
import { LEVELS, type Level } from '../engine/settings.js';
import type { Evidence, Finding, Verdict } from '../engine/verdict.js';
import { logLine } from './plain.js';

/** GitHub shows no more than this of each level for a step. */
const MOST_OF_A_LEVEL = 10;

export interface Annotation {
  level: Level;
  title: string;
  message: string;
  file?: string;
  startLine?: number;
  endLine?: number;
}

/** The most useful of each level: every finding gets one before any gets a second, and lines go first. */
export function annotationsOf({ findings, patch }: Verdict): Annotation[] {
  const groups = findings.filter(({ inherited }) => !inherited).map(annotate);
  if (patch && !findings.some(({ rule, evidence }) => rule === 'patch-coverage' && evidence.length > 0)) {
    const ranges = patch.uncovered.flatMap(({ file, ranges }) =>
      ranges.map(([startLine, endLine]) => ({ file, startLine, endLine })),
    );
    ranges.sort((a, b) => b.endLine - b.startLine - (a.endLine - a.startLine));
    const message = 'No test covers these changed lines.';
    groups.push(
      ranges.map((range) => ({
        ...range,
        file: logLine(range.file),
        level: 'note',
        title: 'Not covered',
        message,
      })),
    );
  }
  const inTurn = Array.from({ length: MOST_OF_A_LEVEL }, (_, turn) =>
    groups.flatMap((group) => group[turn] ?? []),
  ).flat();
  const byLevel = groupBy(inTurn, ({ level }) => level);
  return LEVELS.flatMap((level) => byLevel.get(level)?.slice(0, MOST_OF_A_LEVEL) ?? []);
}

function annotate({ rule, level, message, advice, evidence }: Finding): Annotation[] {
  const placed = evidence.filter(({ file }) => file !== undefined);
  if (placed.length === 0) {
    const names = evidence.slice(0, 3).map(({ label }) => logLine(label, 200));
    return [{ level, title: rule, message: [logLine(`${message} ${advice}`), ...names].join('\n') }];
  }
  const hasLine = ({ line }: Evidence): number => Number(line !== undefined);
  return placed
    .sort((a, b) => hasLine(b) - hasLine(a))
    .map(({ label, message: detail, file = '', line, end_line: endLine }) => {
      const subject = [label === file ? '' : label, detail].filter(Boolean).join(': ');
      const text = [logLine(subject, 500), logLine(`${message} ${advice}`)].filter(Boolean).join('\n');
      return { level, title: rule, message: text, file: logLine(file), startLine: line, endLine };
    });
}
