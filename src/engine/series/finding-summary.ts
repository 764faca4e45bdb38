// What a checkpoint keeps of its findings, so that the reports can say what happened long after its detail is gone.
import type { Checkpoint } from '../model/checkpoint.js';
import type { Evidence, Finding } from '../verdict/verdict.js';

// The history is committed, so it has to stay small.
const MOST_FINDINGS = 20;
const MOST_NAMES = 5;
const MOST_CHARACTERS = 160;

export function summariesOf(all: Finding[]): Pick<Checkpoint, 'findings' | 'summaries'> {
  const findings = all.filter(({ level }) => level !== 'note').slice(0, MOST_FINDINGS);
  if (findings.length === 0) return { findings: undefined, summaries: undefined };
  return {
    findings: findings.map(({ message }) => message),
    summaries: findings.map(
      ({ rule, key = rule, project, level, inherited, tests, evidence, evidence_count: count }) => ({
        key,
        project,
        level,
        ...(inherited && { inherited }),
        ...(count > 0 && {
          names: evidence
            .slice(0, MOST_NAMES)
            .map((item) => cut(tests.length > 0 ? item.label : placeOf(item))),
          count,
        }),
      }),
    ),
  };
}

function placeOf({ label, file, line, message }: Evidence): string {
  const place = file !== undefined && line !== undefined ? `${file}:${line}` : file;
  return [place, label === file ? message : label].filter(Boolean).join(' ');
}

function cut(name: string): string {
  return name.length > MOST_CHARACTERS ? `${name.slice(0, 50)}…${name.slice(51 - MOST_CHARACTERS)}` : name;
}
