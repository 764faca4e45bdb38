// Which failing tests fail in the same way, so that many cases of one test do not hide a second cause.
import { groupBy } from '../../base/group.js';
import type { Evidence } from '../verdict/verdict.js';

const VALUES = /(["'`]).*?\1|-?\d[\d.]*/g;

/** Tests fail alike with the same message, or at the same place with messages that differ only in their values. */
export function groupAlike(tests: Evidence[]): Evidence[][] {
  const byPlace = groupBy(tests, (test) => {
    const { file, line } = test.source ?? test;
    // With no message there is nothing to be alike in.
    return test.message
      ? `${file ?? ''}:${line ?? ''} ${test.message.slice(0, 200).replace(VALUES, '#')}`
      : test;
  });
  const byMessage = groupBy(byPlace.values(), (group) => {
    const message = sharedMessage(group);
    return message ? JSON.stringify([message, group[0]?.source]) : group;
  });
  return [...byMessage.values()].map((groups) => groups.flat());
}

function sharedMessage(group: Evidence[]): string | undefined {
  const message = group[0]?.message;
  return group.every((test) => test.message === message) ? message : undefined;
}

/** How many tests a group stands for, with those that `sampleOf` left out. */
export function sizeOf(group: Evidence[]): number {
  return group.reduce((size, test) => size + 1 + (test.more_alike ?? 0), 0);
}

/** At most `most` of the tests, in their order. Each way of failing gets a place before any gets a second. */
export function sampleOf(tests: Evidence[], most: number): Evidence[] {
  if (tests.length <= most) return tests;
  const groups = groupAlike(tests).slice(0, most);
  const inTurn = Array.from({ length: most }, (_, turn) => groups.flatMap((group) => group[turn] ?? []));
  const kept = new Set(inTurn.flat().slice(0, most));
  const leftOut = new Map(groups.map((group) => [group[0], group.filter((test) => !kept.has(test)).length]));
  return tests
    .filter((test) => kept.has(test))
    .map((test) => (leftOut.get(test) ? { ...test, more_alike: leftOut.get(test) } : test));
}
