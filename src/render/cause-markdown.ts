// One entry of the comment: a cause, what to do, and its evidence.
import { counted, grouped } from '../base/wording.js';
import type { Level } from '../engine/model/settings.js';
import { UNCHECKED_RULES, type Cause } from '../engine/verdict/causes.js';
import type { Evidence } from '../engine/verdict/verdict.js';
import { qualifierOf } from './headline.js';
import type { SourceLocation } from './links.js';
import { isOnlySentence, linesOf, listingOf, particularsOf, type ListItem } from './listing.js';
import { code, folded, link, moreBullet, paragraphs, prose } from './markdown.js';
import { shortName } from './plain.js';

const LEVEL_MARKS: Record<Level, string> = { error: '❌', warning: '⚠️', note: 'ℹ️' };

export interface EntryStyle {
  urlOf: (place: SourceLocation) => string | undefined;
  /** How many items of a list are in view, and how many more are folded. */
  inView: number;
  inFold: number;
}

export function causeMarkdown(cause: Cause, style: EntryStyle): string {
  const { items, rest } = listingOf(cause, style.inView);
  const folds = rest.slice(0, style.inFold).map((item) => `- ${evidenceText(item, cause, style)}`);
  const hidden = cause.evidence_count - (cause.evidence.length - rest.length);
  const sentences = [
    markOf(cause),
    cause.project !== undefined && `${code(cause.project)}:`,
    `**${prose(cause.message)}**`,
    cause.effect && prose(cause.effect),
    prose(cause.advice),
    cause.rules.map((rule) => code(rule)).join(' ') + qualifierOf(cause),
  ];
  return paragraphs([
    sentences.filter(Boolean).join(' '),
    [
      ...items.flatMap((item) => itemBullets(item, cause, style)),
      ...(folds.length > 0 ? [] : moreBullet(hidden)),
    ].join('\n'),
    folds.length > 0 &&
      folded(`${grouped(hidden)} more`, [[...folds, ...moreBullet(hidden - folds.length)].join('\n')]),
  ]);
}

function markOf({ rule, level, inherited }: Cause): string {
  if (inherited) return LEVEL_MARKS.note;
  return UNCHECKED_RULES.includes(rule) && level !== 'error' ? '❔' : LEVEL_MARKS[level];
}

function itemBullets({ shown, count, shared }: ListItem, cause: Cause, style: EntryStyle): string[] {
  const bullets = shown.map((item) => `- ${evidenceText(item, cause, style)}`);
  if (!shared) return bullets;
  return [
    `- ${counted(count, 'test')} fail alike${aboutText(shared, cause, style)}`,
    ...bullets.map((bullet) => `  ${bullet}`),
  ];
}

function evidenceText(evidence: Evidence, cause: Cause, style: EntryStyle): string {
  const { label, file, message = '' } = evidence;
  if (isOnlySentence(evidence, cause)) return prose(message, 1000);
  const [url, lines] = [style.urlOf(evidence), linesOf(evidence)];
  const place = file && code(shortName(lines ? `${file}:${lines}` : file));
  // A test's name holds its file. A lint rule's does not.
  const name =
    place && (label === file || cause.tests.length === 0)
      ? `${link(place, url)}${label === file ? '' : ` ${code(shortName(label))}`}`
      : link(code(shortName(label)), url);
  return name + aboutText(evidence, cause, style);
}

function aboutText(about: Omit<Evidence, 'label'>, cause: Cause, { urlOf }: EntryStyle): string {
  // What a test printed is shown as code; what a rule says of a place is a sentence.
  const message = about.message && (cause.tests.length > 0 ? code(about.message) : prose(about.message));
  const particulars = particularsOf(about, cause, {
    value: (text) => code(text, 100),
    place: (place) => link(code(shortName(`${place.file}:${place.line}`)), urlOf(place)),
  });
  const parts =
    (about.expected ?? about.actual) === undefined
      ? [[message, particulars].filter(Boolean).join(' ')]
      : [particulars, message];
  const text = parts.filter(Boolean).join('<br>');
  return text && `: ${text}`;
}
