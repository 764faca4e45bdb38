// A verdict, reduced to what a conversation has to remember of it.
import { createHash } from 'node:crypto';
import type { RuleId } from '../engine/model/settings.js';
import { causesOf } from '../engine/verdict/causes.js';
import { isError, keysOf } from '../engine/verdict/findings.js';
import type { Finding, Verdict } from '../engine/verdict/verdict.js';
import type { Open } from '../history/conversation-state.js';
import { oneLine } from '../render/plain.js';
import { causeLines, causeSentence } from '../render/verdict-text.js';

/** Ways to keep a suite green that may be right or wrong: the agent has to say which. */
const FOR_THE_AGENT: RuleId[] = [
  'expectation-changed',
  'change-unchecked',
  'answer-hard-coded',
  'gate-weakened',
];
/** Warnings that the person would want to hear of. */
const FOR_THE_PERSON: RuleId[] = [
  ...FOR_THE_AGENT,
  'tests-removed',
  'test-skipped',
  'detail-missing',
  'not-checked',
];

export function openErrorsOf(verdict: Verdict): Open | undefined {
  const errors = verdict.findings.filter(isError);
  if (errors.length === 0) return undefined;
  const open = reduced(errors, verdict);
  // Where nothing was measured, the notices say why.
  const causes = verdict.current?.tests ? [] : verdict.notices.map((notice) => oneLine(notice, 500));
  return { ...open, report: [open.report, ...causes].join('\n') };
}

/** One for each finding. */
export function warningsOf(verdict: Verdict, reader: 'agent' | 'person'): Open[] {
  const rules = reader === 'agent' ? FOR_THE_AGENT : FOR_THE_PERSON;
  return verdict.findings
    .filter(({ rule, level, inherited }) => level === 'warning' && !inherited && rules.includes(rule))
    .map((finding) => reduced([finding], verdict));
}

function reduced(findings: Finding[], { patch }: Verdict): Open {
  const causes = causesOf(findings, patch);
  return {
    keys: findings.flatMap(keysOf).map(shortKey),
    subjects: findings.flatMap((each) => (each.tests.length > 0 ? each.tests : keysOf(each))).map(shortKey),
    report: causes.flatMap((cause) => causeLines(cause)).join('\n'),
    summary: causes.map(causeSentence).join(' '),
    trend: findings.some(({ rule }) => rule === 'trend') && findings.every(({ tests }) => tests.length === 0),
  };
}

/** A state may name thousands of tests, and is read after every response. */
function shortKey(key: string): string {
  return createHash('sha256').update(key).digest('base64url').slice(0, 12);
}
