// A verdict, reduced to what a conversation has to remember of it.
import { createHash } from 'node:crypto';
import { isError } from '../engine/judge.js';
import type { Finding, Verdict } from '../engine/verdict.js';
import { grouped } from '../engine/wording.js';
import { oneLine } from '../render/plain.js';
import { findingLines } from '../render/verdict-text.js';
import type { OpenErrors } from './conversation.js';

const MOST_CHARACTERS = 7_000;
const NAMED = 3;

export function openErrorsOf({ findings, notices, current }: Verdict): OpenErrors | undefined {
  const errors = findings.filter(isError);
  if (errors.length === 0) return undefined;
  // Where nothing was measured, the notices say why.
  const causes = current?.tests ? [] : notices.map((notice) => oneLine(notice, 500));
  return {
    keys: errors.flatMap(keysOf),
    report: [...errors.flatMap((finding) => findingLines(finding)), ...causes]
      .join('\n')
      .slice(0, MOST_CHARACTERS),
    summary: errors.map(summaryOf).join(' '),
    trend: errors.some(({ rule }) => rule === 'trend') && errors.every(({ tests }) => tests.length === 0),
  };
}

/** A finding has changed when it names another test, place or figure, not when its numbers move. */
export function keysOf({ rule, tests, evidence, message }: Finding): string[] {
  const subjects = tests.length > 0 ? tests : evidence.map((item) => `${item.label} ${item.message ?? ''}`);
  // A fall that lasts turns from `drop` into `trend`, and is the same fall.
  if (rule === 'drop' || rule === 'trend') return [`fall ${message.slice(0, 8)}`];
  return (subjects.length > 0 ? subjects : [message]).map((subject) =>
    createHash('sha256').update(`${rule} ${subject}`).digest('base64url').slice(0, 12),
  );
}

export function summaryOf({ message, evidence, evidence_count: count, tests }: Finding): string {
  const names = evidence
    .slice(0, NAMED)
    .map(({ label, message: detail }) =>
      oneLine(tests.length > 0 || !detail ? label : `${label} ${detail}`, 120),
    );
  if (count > NAMED) names.push(`${grouped(count - NAMED)} more`);
  return names.length > 0 ? `${message.replace(/\.$/, '')}: ${names.join(', ')}.` : message;
}
