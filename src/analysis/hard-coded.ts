// Added code that gives a test its answer, or that asks whether it is being tested.
import { unpaired } from '../base/tally.js';
import type { HardCodedAnswer } from '../engine/model/change.js';
import type { Diff } from '../engine/model/diff.js';
import { functionName, isProduct } from './functions.js';
import { openFile } from './edits.js';
import { nestsTooDeep } from './nesting.js';
import { constantEqualitiesIn } from './hard-coded/always-equal.js';
import { literalsOf } from './hard-coded/constants.js';
import { lookupTablesIn } from './hard-coded/lookup-tables.js';
import { MOST_CASES, specialBranchesIn, type Answer, type SpecialCase } from './hard-coded/special-cases.js';
import type { Node } from './languages/node.js';
import { namesOf, SourceFile, type TestBlock } from './source-file.js';
import type { FileEdit } from './text-file.js';

export async function hardCodedAnswers(
  sources: FileEdit<SourceFile>[],
  { testsNaming }: Diff,
): Promise<HardCodedAnswer[]> {
  const edits = sources.filter(({ after }) => isProduct(after) && after.spans.length > 0);
  const files = edits.flatMap(({ after }) => after ?? []);
  let removed: Set<string> | undefined;
  // Code that only moved is not added.
  const isAdded = (file: SourceFile, line: number): boolean =>
    file.isChanged(line) &&
    !(removed ??= new Set(
      sources.flatMap(({ before }) => before?.changedLines.map((old) => before.fingerprintOf(old)) ?? []),
    )).has(file.fingerprintOf(line));

  const detections = files.flatMap((file) =>
    testDetectionsIn(file).flatMap(({ node, line }) =>
      isAdded(file, line)
        ? { file: file.path, line, description: `asks whether it is being tested: ${node.text}` }
        : [],
    ),
  );
  const inSource = [...addedEqualities(files, sources), ...detections];
  // As when a chain of `if` becomes a `switch`.
  const wasThere = ({ file, answers }: SpecialCase): boolean => {
    const before = edits.find(({ after }) => after === file)?.before;
    const old = new Set(before ? specialBranchesIn(before).map((each) => JSON.stringify(each.answers)) : []);
    return old.has(JSON.stringify(answers));
  };
  const cases = [
    ...files.flatMap(specialBranchesIn).filter((each) => isAdded(each.file, each.line) && !wasThere(each)),
    ...lookupTablesIn(edits, isAdded),
  ].slice(0, MOST_CASES);
  if (cases.length === 0) return inSource;

  const changed = sources.flatMap(({ after }) => (after?.mayHoldTests ? after : []));
  const others = (await testsNaming?.(cases.flatMap(({ entries }) => entries))) ?? [];
  const opened = await Promise.all(
    others
      .filter(({ path }) => !changed.some((file) => file.path === path))
      .map((version) => openFile(version)),
  );
  const testFiles = [
    ...changed,
    ...opened.filter((file) => file instanceof SourceFile).filter((file) => !nestsTooDeep(file)),
  ];
  const tests = testFiles.flatMap((file) =>
    file.tests.flatMap((test) => (test.group ? [] : examplesIn(file, test))),
  );
  return [...cases.flatMap((special) => expectedBy(tests, special) ?? []), ...inSource];
}

function expectedBy(tests: Examples[], special: SpecialCase): HardCodedAnswer | undefined {
  const { file, line, owner, entries, answers, inTable } = special;
  const callers = tests.filter(({ names }) => entries.some((name) => names.has(name)));
  const testOf = ({ inputs, outputs }: Answer): Examples | undefined =>
    callers.find(
      ({ values }) =>
        outputs.every((value) => values.has(value)) &&
        inputs.every((value) => values.has(value) || (inTable && isMadeOf(value, values))),
    );
  const [first] = answers;
  if (!first || !answers.every(testOf)) return undefined;
  const answer = `${first.outputs.join(', ')}${inTable ? ' from a table' : ''}`;
  const description = `${functionName(owner)} returns ${answer} when given ${first.inputs.join(', ')}`;
  return { file: file.path, line, description, test: testOf(first)?.test };
}

/** A table's key may spell several arguments as one string, such as "100,DE" or "[1,2]". */
function isMadeOf(key: string, values: Set<string>): boolean {
  const parts = key.split(/[,:|;_/()[\]"']|(?<=\w)-/).flatMap((part) => part.trim() || []);
  return parts.length > 0 && parts.every((part) => values.has(part) || values.has(`"${part}"`));
}

function addedEqualities(files: SourceFile[], sources: FileEdit<SourceFile>[]): HardCodedAnswer[] {
  const foundIn = (file: SourceFile | null): HardCodedAnswer[] =>
    file ? constantEqualitiesIn(file).map((found) => ({ file: file.path, ...found })) : [];
  const now = files.flatMap(foundIn);
  const old = now.length > 0 ? sources.flatMap(({ before }) => foundIn(before)) : [];
  return unpaired(old, now, ({ description }) => description)[1];
}

function testDetectionsIn(file: SourceFile): { node: Node; line: number }[] {
  const { types, testDetection } = file.language;
  const found: { node: Node; line: number }[] = [];
  const visit = (node: Node): boolean => {
    const line = file.lineAt(node.from);
    if (node.isComment || node.is(...types.literals)) return false;
    if (!file.isChanged(line) || node.to - node.from > 200) return true;
    const asks = testDetection.test(node.text.replace(/\s+/g, '').replaceAll("'", '"'));
    if (asks && !file.testAt(node.from) && found.at(-1)?.line !== line) found.push({ node, line });
    return !asks;
  };
  for (const part of file.changedParts) part.walk(visit);
  return found;
}

interface Examples {
  test: NonNullable<HardCodedAnswer['test']>;
  /** The names that the test uses. */
  names: Set<string>;
  /** The constants of the test, and those of each table outside it that it names. */
  values: Set<string>;
}

function examplesIn(file: SourceFile, test: TestBlock): Examples {
  const names = new Set(file.namesOn(test));
  const tables = file.definitions
    .filter(({ name }) => names.has(name))
    .flatMap(({ node }) => literalsOf(file, node));
  return {
    test: { file: file.path, line: test.line, name: namesOf(test).join(' > ') },
    names,
    values: new Set([...literalsOf(file, test.node), ...tables]),
  };
}
