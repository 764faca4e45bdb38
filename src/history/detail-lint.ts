// Lint findings as they are stored: in columns, with each rule and path spelled once.
import type { LintFinding, LintReport } from '../engine/lint/report.js';

interface Columns {
  /** `rules` and `files` are indexes into this. */
  texts: string[];
  rules: number[];
  messages: string[];
  files: number[];
  /** 0 for none. */
  lines: number[];
  hashes: (number | null)[];
  words: string[];
  /** One letter a finding: `e` or `w`. */
  levels: string;
}

export type StoredLint = Omit<LintReport, 'findings' | 'carried'> & { findings: Columns; carried?: Columns };

export function storeLint({ findings, carried, ...rest }: LintReport): StoredLint {
  return { ...rest, findings: toColumns(findings), carried: carried && toColumns(carried) };
}

export function loadLint({ findings, carried, ...rest }: StoredLint): LintReport {
  return { ...rest, findings: fromColumns(findings), carried: carried && fromColumns(carried) };
}

function toColumns(findings: LintFinding[]): Columns {
  const texts: string[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (text: string): number => {
    let index = indexes.get(text);
    if (index === undefined) indexes.set(text, (index = texts.push(text) - 1));
    return index;
  };
  return {
    texts,
    rules: findings.map(({ rule }) => indexOf(rule)),
    messages: findings.map(({ message }) => message),
    files: findings.map(({ file }) => indexOf(file)),
    lines: findings.map(({ line = 0 }) => line),
    hashes: findings.map(({ lineHash = null }) => lineHash),
    words: findings.map(({ lineWords = '' }) => lineWords),
    levels: findings.map(({ level }) => level.charAt(0)).join(''),
  };
}

function fromColumns({
  texts,
  rules,
  messages,
  files,
  lines,
  hashes,
  words,
  levels,
}: Columns): LintFinding[] {
  return lines.map((line, index) => ({
    rule: texts[rules[index] ?? -1] ?? '',
    level: levels[index] === 'w' ? 'warning' : 'error',
    message: messages[index] ?? '',
    file: texts[files[index] ?? -1] ?? '',
    line: line || undefined,
    lineHash: hashes[index] ?? undefined,
    lineWords: words[index],
  }));
}
