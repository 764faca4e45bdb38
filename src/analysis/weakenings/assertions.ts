// Assertions taken out of a test that stays.
import type { Weakening } from '../../engine/change.js';
import { groupBy } from '../../engine/group.js';
import { definitions, wordsIn } from '../deleted-source.js';
import { lineAfter } from '../edits.js';
import type { SourceFile, TestBlock } from '../source-file.js';
import { Tally, unpaired } from '../../engine/tally.js';
import { fingerprint } from '../text-file.js';
import type { Check } from './check.js';

interface Assertion {
  line: number;
  code: string;
  print: string;
  /** The tests around it, by name. Empty outside any test. */
  owner: string;
}

const LOGGING = /^(log|Logf?|print|Print\w*|warn|pass|catch|if|for|func|function|async|skip\w*|Skip\w*)$/;

export const strippedAssertions: Check = ({ sources, deleted }) => {
  const files = sources.map((edit) => ({
    edit,
    old: assertionsIn(edit.before),
    now: assertionsIn(edit.after),
  }));
  const place = ({ owner, print }: Assertion): string => `${owner}\0${print}`;
  const arrived = new Tally(
    files.flatMap(({ old, now }) => unpaired(old, now, place)[1].map(({ print }) => print)),
  );

  return files.flatMap(({ edit, old, now }) => {
    const { before, after } = edit;
    if (!before || !after) return [];
    const remaining = groupBy(now, ({ owner }) => owner);
    const [oldTests, newTests] = [testsByOwner(before), testsByOwner(after)];
    return [...groupBy(old, ({ owner }) => owner)].flatMap(([owner, had]): Weakening[] => {
      const [was = [], is = [], has = []] = [oldTests.get(owner), newTests.get(owner), remaining.get(owner)];
      if (!is[0] || is.length < was.length) return [];

      const [missing, added] = unpaired(had, has, ({ print }) => print);
      // Asking whether there is a value is no stand-in for asking what it is.
      const isVague = ({ print }: Assertion): boolean => after.language.vague.test(print);
      const fresh = missing.some(isVague) ? added : added.filter((assertion) => !isVague(assertion));
      if (fresh.length >= missing.length) return [];

      const [unedited, novel] = unpaired(missing, fresh, subjectOf);
      // A new assertion, or a call to something new, may do the work of several old ones.
      const known = new Set([...callsIn(before, was), ...added.flatMap(({ code }) => wordsIn(code))]);
      const callsMore = callsIn(after, is).some((name) => !known.has(name));
      if (novel.length > 0 || callsMore || fresh.some(isWholeComparison)) return [];
      if (expectedTypeErrors(after, is) > expectedTypeErrors(before, was)) return [];

      const lost = unedited.filter(
        ({ print, code }) => !arrived.take(print) && !wordsIn(code).some((word) => deleted.names.has(word)),
      );
      if (!lost[0]) return [];
      const amount = had.length === 1 ? 'the only assertion' : `${lost.length} of ${had.length} assertions`;
      const test = `"${owner.replaceAll('\0', ' > ')}"`;
      const description =
        fresh.length < added.length ? `weakens ${amount} of ${test}` : `removes ${amount} from ${test}`;
      return [{ file: after.path, line: lineAfter(edit, lost[0].line), description }];
    });
  });
};

function assertionsIn(file: SourceFile | null): Assertion[] {
  if (!file?.isTest) return [];
  const owners = ownerOfEachLine(file, blocksOf(file));
  const starts = [...file.code.matchAll(file.language.assertion)].map(({ index }) => index);
  return starts.flatMap((offset, index) => {
    const line = file.lineAt(offset);
    const column = offset - file.code.lastIndexOf('\n', offset) - 1;
    const statement = file.excerpt(line, file.endOfStatement(line)).slice(column);
    // It ends where the next begins, however they are chained, nested or spread over lines.
    const code = statement.slice(0, (starts[index + 1] ?? Infinity) - offset);
    const print = fingerprint(code).replace(/(}|await)+$/, '');
    return file.language.tautology.test(print) ? [] : [{ line, code, print, owner: owners[line] ?? '' }];
  });
}

/** The tests, and the functions beside them that assert on their behalf. Groups are left out, as tests are often regrouped. */
function blocksOf(file: SourceFile): TestBlock[] {
  const tests = file.tests.filter(({ group, name }) => !group && name);
  const inTests = ownerOfEachLine(file, file.tests);
  const helpers = (file.isTest ? definitions(file) : [])
    .map(({ name, line }) => ({ name, line, endLine: file.endOfStatement(line), group: false }))
    .filter(({ line, endLine }) => !inTests.slice(line, endLine + 1).some(Boolean));
  return [...helpers, ...tests];
}

/** Indexed by line. */
function ownerOfEachLine(file: SourceFile, blocks: TestBlock[]): string[] {
  const owners = new Array<string>(file.lines.length + 1).fill('');
  for (const { name, line, endLine } of blocks)
    owners.fill(owners[line] ? `${owners[line]}\0${name}` : name, line, endLine + 1);
  return owners;
}

function testsByOwner(file: SourceFile): Map<string, TestBlock[]> {
  const blocks = blocksOf(file);
  const owners = ownerOfEachLine(file, blocks);
  return groupBy(blocks, ({ line }) => owners[line] ?? '');
}

/** What is examined, without what it is expected to be. */
function subjectOf({ code }: Assertion): string {
  return fingerprint(code.split(/\)\s*\.(?:to|not|resolves|rejects)|[=!]=| is | in /)[0] ?? '');
}

/** It compares a whole object or list, which may hold all that was asserted piece by piece. */
function isWholeComparison({ code }: Assertion): boolean {
  return /Snapshot|(==|\.to\w+\()\s*[[{]/.test(code);
}

function callsIn(file: SourceFile, tests: TestBlock[]): string[] {
  const code = tests.flatMap(({ line, endLine }) => file.codeLines.slice(line, endLine)).join('\n');
  const lines = code.split('\n').filter((line) => !file.language.tautology.test(fingerprint(line)));
  return (lines.join('\n').match(/[\w$]+(?=\()/g) ?? []).filter((name) => !LOGGING.test(name));
}

/** Type tests assert with a comment. */
function expectedTypeErrors(file: SourceFile, tests: TestBlock[]): number {
  const lines = tests.flatMap(({ line, endLine }) => file.lines.slice(line, endLine));
  return lines.filter((line) => line.includes('@ts-expect-error')).length;
}
