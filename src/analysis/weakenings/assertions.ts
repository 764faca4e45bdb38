// Assertions taken out of a test that stays.
import { groupBy } from '../../base/group.js';
import { Tally, unpaired } from '../../base/tally.js';
import type { Weakening } from '../../engine/model/change.js';
import { lineAfter } from '../edits.js';
import type { Node } from '../languages/node.js';
import type { SourceFile, TestBlock } from '../source-file.js';
import { countWhile, fingerprint } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';

interface Assertion {
  line: number;
  code: string;
  print: string;
  /** The test or the helper that makes it, by name. Empty outside any. */
  owner: string;
}

/** A test, or a function beside the tests that asserts on their behalf. */
interface Owner {
  name: string;
  node: Node;
}

const LOGGING = /^(log|Logf?|print|Print\w*|println|warn|pass|catch|skip\w*|Skip\w*)$/;

export const strippedAssertions: WeakeningFinder = ({ sources, deleted }) => {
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
    if (!before || !after || old.length === 0) return [];
    const remaining = groupBy(now, ({ owner }) => owner);
    const [oldTests, newTests] = [ownersByName(before), ownersByName(after)];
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
      if (expectedTypeErrors(is) > expectedTypeErrors(was)) return [];

      const lost = unedited.filter(
        ({ print, code }) => !arrived.take(print) && !wordsIn(code).some((word) => deleted().names.has(word)),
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
  if (!file?.mayHoldTests) return [];
  const helpers = helpersOf(file);
  const ownerAt = (offset: number): string => {
    const helper =
      helpers[countWhile(helpers.length, (index) => (helpers[index]?.node.from ?? 0) <= offset) - 1];
    return ownerName(file.testAt(offset)) || (helper && offset < helper.node.to ? helper.name : '');
  };
  const found = file.root.find(file.language.assertions).sort((a, b) => a.from - b.from);
  return found.flatMap(({ from, to }, index) => {
    // It ends where the next begins, however they are chained or nested.
    const code = file.code.slice(from, Math.min(to, found[index + 1]?.from ?? to));
    const print = fingerprint(code);
    const line = file.lineAt(from + code.search(/\S|$/));
    return file.language.tautology.test(print) ? [] : [{ line, code, print, owner: ownerAt(from) }];
  });
}

/** Groups are left out, as tests are often regrouped. */
function ownerName(test: TestBlock | undefined): string {
  if (!test) return '';
  return [ownerName(test.outer), test.group ? '' : test.name].filter(Boolean).join('\0');
}

function helpersOf(file: SourceFile): Owner[] {
  if (!file.isTest) return [];
  const holdsTest = (node: Node): boolean => {
    const next =
      file.tests[countWhile(file.tests.length, (index) => (file.tests[index]?.node.from ?? 0) < node.from)];
    return next !== undefined && node.holds(next.node);
  };
  return file.definitions.filter(({ node }) => !ownerName(file.testAt(node.from)) && !holdsTest(node));
}

function ownersByName(file: SourceFile): Map<string, Owner[]> {
  const tests = file.tests.flatMap((test) =>
    test.group || !test.name ? [] : { name: ownerName(test), node: test.node },
  );
  return groupBy([...helpersOf(file), ...tests], ({ name }) => name);
}

/** What is examined, without what it is expected to be. */
function subjectOf({ code }: Assertion): string {
  return fingerprint(code.split(/\)\s*\.(?:to|not|resolves|rejects|is[A-Z])|[=!]=| is | in /)[0] ?? '');
}

/** It compares a whole object or list, which may hold all that was asserted piece by piece. */
function isWholeComparison({ code }: Assertion): boolean {
  return /Snapshot|(==|\.to(\w+|\.(deep\.)?equal|\.eql)\(|\b(assert|deep|deepStrict)Equal\([^,]+,)\s*[[{]/.test(
    code,
  );
}

/** The names of what the owners call, other than in an assertion that cannot fail. */
function callsIn(file: SourceFile, owners: Owner[]): string[] {
  const { types, tautology } = file.language;
  const names: string[] = [];
  for (const owner of owners)
    owner.node.walk((node) => {
      if (!node.is(...types.calls) || file.testAt(node.from)?.node.from === node.from) return true;
      if (tautology.test(fingerprint(node.text.slice(0, 100)))) return false;
      const name = /([\w$]+)!?\(\)$/.exec(node.chain)?.[1];
      return !name || LOGGING.test(name) || names.push(name);
    });
  return names;
}

/** Type tests assert with a comment. */
function expectedTypeErrors(owners: Owner[]): number {
  return owners.flatMap(({ node }) => node.text.match(/@ts-expect-error/g) ?? []).length;
}

function wordsIn(code: string): string[] {
  return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}
