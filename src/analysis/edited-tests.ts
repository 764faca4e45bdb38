// The old tests that a change edits or drops, for `verify` to run as they were.
import { Tally, unpaired } from '../base/tally.js';
import type { Diff } from '../engine/model/diff.js';
import { openDiff } from './edits.js';
import type { Node } from './languages/node.js';
import { namesOf, type Lines, type SourceFile, type TestBlock } from './source-file.js';

export interface OldTest extends Lines {
  /** Those of its groups and then its own, as the source spells them. */
  names: string[];
  /** It is gone, or its code differs in more than layout and comments. */
  edited: boolean;
}

export interface EditedTestFile {
  before: string;
  after: string | null;
  /** A helper, a table, a hook, a mock or an import changed, which any test of the file may rest on. */
  sharedCodeChanged: boolean;
  /** All that the old version declares, with their lines in it. */
  tests: OldTest[];
}

/** A file that only gained tests, or was only reformatted or moved, is left out. */
export async function editedTestFiles(diff: Diff): Promise<EditedTestFile[]> {
  return (await openDiff(diff)).sources.flatMap(({ before, after }): EditedTestFile | [] => {
    if (!before?.isTest || (after?.isTest && after.text === before.text)) return [];
    const now = after?.isTest ? after : null;
    const kept = new Tally(now ? testsOf(now).map((test) => spellingOf(now, test)) : []);
    const tests = testsOf(before).map((test): OldTest => {
      const { line, endLine } = test;
      return { names: namesOf(test), line, endLine, edited: !kept.take(spellingOf(before, test)) };
    });
    const sharedCodeChanged =
      !now || sharedCodeOf(before, now) !== sharedCodeOf(now, before) || lostImport(before, now);
    if (!sharedCodeChanged && !tests.some(({ edited }) => edited)) return [];
    return { before: before.path, after: after?.path ?? null, sharedCodeChanged, tests };
  });
}

function testsOf(file: SourceFile): TestBlock[] {
  return file.tests.filter(({ group }) => !group);
}

function spellingOf(file: SourceFile, test: TestBlock): string {
  return [...namesOf(test), ...file.tokensOf(test.node).map(({ text }) => text)].join('\0');
}

/** The code outside tests and imports. A group that `other` lacks holds none of its tests, and is left out too. */
function sharedCodeOf(file: SourceFile, other: SourceFile): string {
  const groups = new Set(other.tests.map((test) => namesOf(test).join('\0')));
  const isTest = (node: Node): boolean => {
    const test = file.testAt(node.from);
    return (
      test !== undefined && test.node.holds(node) && !(test.group && groups.has(namesOf(test).join('\0')))
    );
  };
  const skips = (node: Node): boolean => isTest(node) || node.read(file.language.imports).length > 0;
  return file
    .tokensOf(file.root, skips)
    .map(({ text }) => text)
    .join('\0');
}

/** Whether a name now comes from elsewhere. To import more changes nothing for the old tests. */
function lostImport(before: SourceFile, after: SourceFile): boolean {
  const [old = [], now = []] = [before, after].map((file) =>
    file.root.find(file.language.imports).map(({ node }) => file.tokensOf(node).map(({ text }) => text)),
  );
  const [gone, fresh] = unpaired(old, now, (tokens) => tokens.join());
  return gone.some(
    (tokens) =>
      !fresh.some((candidate) => tokens.every((token) => /^\W$/.test(token) || candidate.includes(token))),
  );
}
