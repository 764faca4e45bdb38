// The tests that a change removes, and why a file may have fewer for no bad reason.
import { basename, dirname, join } from 'node:path/posix';
import { Tally, unpaired } from '../base/tally.js';
import type { Change, RemovedTest } from '../engine/model/change.js';
import { namesOnLines, type DeletedSource } from './deleted-source.js';
import { namesOf, type SourceFile, type TestBlock } from './source-file.js';
import type { FileEdit } from './text-file.js';

type Removals = Required<
  Pick<Change, 'testedDeletedSource' | 'lostOnlyCases' | 'removedTests' | 'addedTests'>
>;

/** The share of their names and values that two bodies must have in common to be one test. */
const LIKENESS = 0.6;
const MOST_COMPARISONS = 100_000;
const BOILERPLATE =
  /^(expect|assert\w*|require|to[A-Z]\w*|Equal|it|test|t|T|testing|Test|self|Errorf|Fatalf)$/;

export function removals(sources: FileEdit<SourceFile>[], deleted: () => DeletedSource): Removals {
  const found: Removals = { testedDeletedSource: [], lostOnlyCases: [], removedTests: [], addedTests: [] };
  for (const { before, after } of sources) {
    if (!before?.mayHoldTests || before.changedLines.length === 0) continue;
    // A renamed file is listed under both of its paths.
    const paths = new Set([before.path, after?.path ?? before.path]);
    const [old = [], now = []] = [before, after].map((file) => file?.tests.filter(({ group }) => !group));
    const [gone, added] = unpaired(old, now, (test) => namesOf(test).join('\0'));
    if (after && old.length > 0 && unpaired(gone, added, ({ name }) => name)[0].length === 0)
      found.lostOnlyCases.push(...paths);

    const subjects = new DeletedSubjects(before, after, deleted());
    if (subjects.areTestedByFile()) found.testedDeletedSource.push(...paths);
    const candidates =
      after && gone.length > 0 && gone.length * added.length <= MOST_COMPARISONS ? added : [];
    const bodies = candidates.map((test) => ({
      names: namesOf(test),
      words: after ? bodyOf(after, test) : [],
    }));
    found.addedTests.push(...bodies.map(({ names }) => names));
    found.removedTests = found.removedTests.concat(
      gone.map((test): RemovedTest => {
        const words = bodies.length > 0 ? bodyOf(before, test) : [];
        const renamedTo = bodies.flatMap((body) => (areAlike(words, body.words) ? [body.names] : []));
        return {
          file: before.path,
          names: namesOf(test),
          wentWithItsSource: subjects.areTestedBy(test),
          renamedTo,
        };
      }),
    );
  }
  return found;
}

function bodyOf(file: SourceFile, { node, name }: TestBlock): string[] {
  return file
    .tokensOf(node)
    .flatMap(({ text, kind }) => (kind === 'other' || BOILERPLATE.test(text) ? [] : text))
    .filter((text) => text !== name && text !== `"${name}"`);
}

function areAlike(first: string[], second: string[]): boolean {
  const words = new Tally(first);
  return second.filter((word) => words.take(word)).length * 2 >= LIKENESS * (first.length + second.length);
}

/** What one test file used of the source that the change deletes. */
class DeletedSubjects {
  private readonly names = new Set<string>();
  private readonly importLines = new Set<number>();
  private readonly removedLines: number[];
  /** The file goes along with the one that it is named after. */
  private readonly isNamesake: boolean;
  private importsDeletedFile = false;
  private readonly goneScopes = new Map<TestBlock | undefined, boolean>();

  constructor(
    private readonly before: SourceFile,
    private readonly after: SourceFile | null,
    deleted: DeletedSource,
  ) {
    this.removedLines = before.changedLines;
    const modules = deleted.paths.map(moduleOf);
    this.isNamesake = !after && modules.some((module) => basename(module) === subjectOf(before.path));
    if (deleted.paths.length + deleted.names.size + deleted.terms.size === 0) return;

    // A word that the file still uses, or defines for itself, only shares the name of what was deleted.
    const stillUsed = new Set(after?.namesOn({ line: 1, endLine: Infinity }));
    const own = new Set(before.isTest ? before.definitions.map(({ name }) => name) : []);
    const isDeleted = (word: string): boolean => deleted.names.has(word) || deleted.terms.has(word);
    for (const word of namesOnLines(before, this.removedLines))
      if (isDeleted(word) && !stillUsed.has(word) && !own.has(word)) this.names.add(word);

    for (const { node, modules: imported } of before.root.find(before.language.imports)) {
      const lines = before.linesOf(node);
      for (let line = lines.line; line <= lines.endLine; line++) this.importLines.add(line);
      if (!before.isChanged(lines.line)) continue;
      const targets = imported.map((name) =>
        moduleOf(name.startsWith('.') ? join(dirname(before.path), name) : name),
      );
      const isOfDeletedFile = targets.some((target) =>
        modules.some((module) => `/${module}`.endsWith(`/${target}`)),
      );
      this.importsDeletedFile ||= isOfDeletedFile;
      for (const word of before.namesOn(lines))
        if (isOfDeletedFile ? !stillUsed.has(word) : isDeleted(word) && node.text.includes('require('))
          this.names.add(word);
    }
    // A test may reach the deleted code through a helper or a fixture that went with it.
    for (const definition of before.definitions)
      if (
        !stillUsed.has(definition.name) &&
        !before.testAt(definition.node.from) &&
        this.areAmong(before.namesOn(definition))
      )
        this.names.add(definition.name);
  }

  areTestedByFile(): boolean {
    const { before, after } = this;
    const declared = new Set(after?.tests.map(({ name }) => name));
    // The line went for good, as against being adapted to new code.
    const isDropped = (line: number): boolean => {
      const test = before.testAt(before.startOf(line));
      return !after?.spans[before.hunkAt(line)]?.count || (test?.group === false && !declared.has(test.name));
    };
    if (this.isNamesake || this.importsDeletedFile) return true;
    return this.names.size > 0 && this.areAmong(namesOnLines(before, this.removedLines.filter(isDropped)));
  }

  areTestedBy(test: TestBlock): boolean {
    if (this.isNamesake || this.names.size === 0) return this.isNamesake;
    return this.areAmong(this.before.namesOn(test)) || this.setUpWentToo(test.outer);
  }

  /** Whether a whole group or file is gone, and the code that its tests shared used what was deleted. */
  private setUpWentToo(scope: TestBlock | undefined): boolean {
    const { before, after } = this;
    let answer = this.goneScopes.get(scope);
    if (answer === undefined) {
      const isGone = scope ? !after?.tests.some(({ name }) => name === scope.name) : !after;
      const isShared = (line: number): boolean =>
        !this.importLines.has(line) && before.testAt(before.startOf(line)) === scope;
      answer =
        isGone &&
        (this.areAmong(namesOnLines(before, this.removedLines.filter(isShared))) ||
          (scope !== undefined && this.setUpWentToo(scope.outer)));
      this.goneScopes.set(scope, answer);
    }
    return answer;
  }

  private areAmong(words: string[]): boolean {
    return words.some((word) => this.names.has(word));
  }
}

/** `src/cart/index.ts` and `src/cart.py` both give `src/cart`. */
function moduleOf(path: string): string {
  return path.replace(/\.([cm]?[jt]sx?|pyi?|go|rs|java)$/, '').replace(/\/(index|__init__|mod)$/, '');
}

/** `test_cart.py` and `cart.test.ts` both give `cart`. */
function subjectOf(testPath: string): string {
  return basename(moduleOf(testPath)).replace(/^test[_-]|[._-](tests?|spec)$|Tests?$/, '');
}
