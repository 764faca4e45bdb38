// From what the rules observe to findings, at the levels that the project asked for.
import type { Facts, Observation, Rule } from './rules/rule.js';
import { LEVELS, type Level } from './settings.js';
import type { Finding } from './verdict.js';

const MOST_EVIDENCE = 100;

/** The gravest first, and inherited ones last. */
export function toFindings(rules: Rule[], facts: Facts, acceptErrors: boolean): Finding[] {
  const findings = rules.flatMap((rule) => {
    const configured = facts.settings.rules[rule.id] ?? rule.level;
    if (configured === 'off') return [];
    return rule.observe(facts).map((observation): Finding => {
      const { inherited = false, message, advice, tests = [], evidence = [] } = observation;
      const level = levelOf(observation, configured);
      return {
        rule: rule.id,
        level,
        inherited,
        ...(acceptErrors && level === 'error' && !inherited && { level: 'warning', accepted: true }),
        message,
        advice,
        tests,
        evidence: evidence.slice(0, MOST_EVIDENCE),
        evidence_count: evidence.length,
      };
    });
  });
  return findings.sort(
    (a, b) => Number(a.inherited) - Number(b.inherited) || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level),
  );
}

/** What circumstances made milder stays mild, whatever the rule's configured level. */
function levelOf({ level }: Observation, configured: Level): Level {
  return level && LEVELS.indexOf(level) > LEVELS.indexOf(configured) ? level : configured;
}
