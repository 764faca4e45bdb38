// The findings of a stored checkpoint, read back for the reports. Users may have edited any of it.
import { groupBy } from '../../base/group.js';
import { MEASURES } from '../measures/table.js';
import type { Checkpoint } from '../model/checkpoint.js';
import { FALL_RULES, fallenMeasure } from '../verdict/causes.js';
import type { ReplayedError } from './replay.js';

export interface PastFinding {
  /** Empty where it was not stored. */
  rule: string;
  project?: string;
  level: string;
  inherited: boolean;
  message: string;
  /** The id of the measure that it is about. */
  measure: string | undefined;
  /** The first tests and places, of `count`. */
  names: string[];
  count: number;
}

export interface JudgedCheckpoint {
  checkpoint: Checkpoint;
  findings: PastFinding[];
}

export function isOwnError({ level, inherited }: PastFinding): boolean {
  return level === 'error' && !inherited;
}

/** `replayed` stands in for the verdict of an entry that has none. */
export function pastFindingsOf(checkpoint: Checkpoint, replayed: ReplayedError[] = []): PastFinding[] {
  const { findings: messages = [], summaries, errors } = checkpoint;
  if (!errors && replayed.length > 0)
    return replayed.map(({ rule, measure, message }) => pastFinding(rule, message, { measure: measure.id }));
  if (summaries?.length !== messages.length) return withoutSummaries(checkpoint);
  return summaries.map(({ key, project, level, inherited = false, names = [], count = 0 }, index) => {
    const [rule = '', ...subject] = key.split(':');
    const isAboutFigure = [...FALL_RULES, 'metric-worse'].includes(rule) && subject.length > 0;
    const where = typeof project === 'string' ? `In ${project}: ` : '';
    return pastFinding(rule, where + (messages[index] ?? ''), {
      project,
      level,
      inherited,
      names,
      count,
      ...(isAboutFigure && { measure: subject.join(':') }),
    });
  });
}

/** The errors of `findings` that `earlier` did not have, or that name more than they did there. */
export function newErrors(findings: PastFinding[], earlier: PastFinding[]): PastFinding[] {
  return findings.filter(isOwnError).filter((finding) => {
    const before = earlier.filter(
      (other) => other.level === 'error' && identityOf(other) === identityOf(finding),
    );
    const known = new Set(before.flatMap(({ names }) => names));
    const count = before.reduce((sum, other) => sum + other.count, 0);
    // Of a long list only the first few were kept, so there the count decides.
    const namesMore = known.size >= count && finding.names.some((name) => !known.has(name));
    return before.length === 0 || finding.count > count || namesMore;
  });
}

/** One for each fall, however many rules told of it. */
export function withoutRepeats(findings: PastFinding[]): PastFinding[] {
  const groups = groupBy(findings, (finding) =>
    FALL_RULES.includes(finding.rule) ? identityOf(finding) : finding,
  );
  return [...groups.values()].flatMap((same) => same.slice(0, 1));
}

/** A fall that lasts turns from `drop` into `trend`, and is the same fall. */
function identityOf({ rule, measure, project }: PastFinding): string {
  return JSON.stringify([FALL_RULES.includes(rule) ? 'fall' : rule, measure, project]);
}

export function pastFinding(rule: string, message: string, fields: Partial<PastFinding>): PastFinding {
  const measure =
    MEASURES.find(({ rules }) => rules.some((id) => id === rule)) ?? fallenMeasure({ rule, message });
  return {
    rule,
    level: 'error',
    inherited: false,
    message,
    measure: measure?.id,
    names: [],
    count: 0,
    ...fields,
  };
}

/** The first release kept messages, errors first, and apart from them the rules that gave an error and the broken tests. */
function withoutSummaries({ findings: messages = [], errors = [], broken = [] }: Checkpoint): PastFinding[] {
  const fallRuleOf = (message: string): string | undefined =>
    /; the limit is \S+$/.test(message) ? (message.includes(' averages ') ? 'trend' : 'drop') : undefined;
  const unmatched = errors.filter((rule) => !messages.some((message) => fallRuleOf(message) === rule));
  const ofRule = (rule: string, message: string): PastFinding =>
    pastFinding(rule, message, rule === 'test-broken' ? { names: broken, count: broken.length } : {});
  const told = messages.map((message) => {
    const fall = fallRuleOf(message);
    if (fall) return pastFinding(fall, message, { inherited: !errors.includes(fall) });
    const rule = unmatched.shift();
    return rule === undefined ? pastFinding('', message, { level: 'warning' }) : ofRule(rule, message);
  });
  return [...told, ...unmatched.map((rule) => ofRule(rule, rule))];
}
