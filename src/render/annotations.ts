import { groupBy } from '../base/group.js';
import { LEVELS, type Level } from '../engine/model/settings.js';
import { fallenMeasure } from '../engine/verdict/causes.js';
import type { Evidence, Finding, Verdict } from '../engine/verdict/verdict.js';
import { particularsOf } from './listing.js';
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
  const own = findings.filter(({ inherited }) => !inherited);
  // Of the findings about one figure's fall, the gravest is enough.
  const byFall = groupBy(own, (finding) => {
    const measure = fallenMeasure(finding);
    return measure ? `${measure.id} ${finding.project ?? ''}` : finding;
  });
  const groups = [...byFall.values()].flatMap((same) => same.slice(0, 1)).map(annotate);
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

function annotate(finding: Finding): Annotation[] {
  const { rule, level, project, message, advice, evidence } = finding;
  const said = logLine(`${project === undefined ? '' : `In ${project}: `}${message} ${advice}`);
  const describe = (item: Evidence): string[] => [
    logLine([item.label === item.file ? '' : item.label, item.message].filter(Boolean).join(': '), 500),
    particularsOf(item, finding),
  ];
  const placed = evidence.filter(({ file }) => file !== undefined);
  if (placed.length === 0) {
    const lines = [said, ...evidence.slice(0, 3).flatMap(describe)];
    return [{ level, title: rule, message: lines.filter(Boolean).join('\n') }];
  }
  const hasLine = ({ line }: Evidence): number => Number(line !== undefined);
  return placed
    .sort((a, b) => hasLine(b) - hasLine(a))
    .map((item) => ({
      level,
      title: rule,
      message: [...describe(item), said].filter(Boolean).join('\n'),
      file: logLine(item.file ?? ''),
      startLine: item.line,
      endLine: item.end_line,
    }));
}
