// From what the rules observe to findings, at the levels that the project asked for.
import { LEVELS, type Level, type RuleId } from '../model/settings.js';
import type { Observation } from '../rules/rule.js';
import { sampleOf } from '../tests/alike.js';
import type { Finding } from './verdict.js';

const MOST_EVIDENCE = 100;

export function toFinding(rule: RuleId, observation: Observation, configured: Level): Finding {
  const { subject, inherited = false, message, advice, tests = [], evidence = [] } = observation;
  return {
    rule,
    key: subject === undefined ? rule : `${rule}:${subject}`,
    level: levelOf(observation, configured),
    inherited,
    message,
    advice,
    tests,
    evidence: tests.length > 0 ? sampleOf(evidence, MOST_EVIDENCE) : evidence.slice(0, MOST_EVIDENCE),
    evidence_count: evidence.length,
  };
}

/** What circumstances made milder stays mild, whatever the rule's configured level. */
function levelOf({ level }: Observation, configured: Level): Level {
  return level && LEVELS.indexOf(level) > LEVELS.indexOf(configured) ? level : configured;
}

/** The gravest first, and inherited ones last. */
export function gravestFirst(findings: Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) => Number(a.inherited) - Number(b.inherited) || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level),
  );
}

/** An error that is this work's own. */
export function isError({ level, inherited }: Finding): boolean {
  return level === 'error' && !inherited;
}

/** One key for each test, place or figure that a finding is about. They stay the same when its numbers move. */
export function keysOf({ rule, key = rule, project, tests, evidence }: Finding): string[] {
  const places = evidence.map(({ label, message = '' }) => `${label} ${message}`);
  const subjects = tests.length > 0 ? tests : places;
  // A fall that lasts turns from `drop` into `trend`, and is the same fall.
  const isFall = rule === 'drop' || rule === 'trend';
  const keys =
    isFall || subjects.length === 0
      ? [isFall ? `fall${key.slice(rule.length)}` : key]
      : subjects.map((subject) => `${rule} ${subject}`);
  return project === undefined ? keys : keys.map((own) => `${project} ${own}`);
}
