// The list of changes in the comment. Those to read are in view, and the tested ones are folded.
import { counted, grouped, someOf } from '../base/wording.js';
import type { ListedChange, Verdict } from '../engine/verdict/verdict.js';
import type { EntryStyle } from './cause-markdown.js';
import { changeListOf, describeFailingBefore } from './changes.js';
import { bulletList, code, folded, link, prose } from './markdown.js';
import { shortName } from './plain.js';

export function changesMarkdown(
  verdict: Verdict,
  { urlOf, inView, inFold }: EntryStyle,
): (string | false | undefined)[] {
  const list = changeListOf(verdict);
  if (!list) return [];
  const { summary, toRead, tested } = list;
  const named = (test: string): string => code(shortName(test));
  const write = ({ file, line, name, state, tests, reason = '' }: ListedChange): string => {
    const place = `${link(code(shortName(`${file}:${line}`)), urlOf({ file, line }))} ${named(name)}`;
    return state === 'tested'
      ? `${place}: ${someOf(tests.map(named))}`
      : `**${state}** ${place}: ${withCode(reason)}`;
  };
  const later = inFold > 0 ? toRead.slice(inView) : [];
  const failing = verdict.failing_before ?? [];
  const before = describeFailingBefore(verdict);
  return [
    `🔎 **${summary}.**`,
    bulletList(toRead.slice(0, toRead.length - later.length), inView, write),
    later.length > 0 && folded(`${grouped(later.length)} more to read`, [bulletList(later, inFold, write)]),
    tested.length > 0 &&
      folded(`${counted(tested.length, 'tested change')}, and tests that fail when each is damaged`, [
        bulletList(tested, inView + inFold, write),
      ]),
    before && `${before} ${someOf(failing.slice(0, 3).map(named), failing.length)}`.trim(),
  ];
}

/** A reason quotes code between backticks. */
function withCode(reason: string): string {
  const [, start, quote, end = ''] = /^([^`]*)`([^]*)`([^`]*)$/.exec(reason) ?? [];
  if (quote === undefined) return prose(reason);
  return `${prose(start ?? '')} ${code(quote)}${end.startsWith(' ') ? ' ' : ''}${prose(end)}`;
}
