// What a change really deletes from the code under test, as against moving or renaming it.
import type { Definition, SourceFile } from './source-file.js';
import type { FileEdit } from './text-file.js';

export interface DeletedSource {
  paths: string[];
  /** Functions, classes, methods and constants. */
  names: Set<string>;
  /** Compound words, such as an option or an error type, that a file lost by deletion alone. */
  terms: Set<string>;
}

// Shorter lines, such as `return nil`, turn up anywhere.
const TELLING_LENGTH = 10;

export function deletedSource(edits: FileEdit<SourceFile>[]): DeletedSource {
  const sources = edits.filter(({ before, after }) => !(after ?? before)?.isTest);
  const newFiles = sources.flatMap(({ after }) => (after?.changedLines.length ? after : []));
  const addedLines = new Set(
    newFiles.flatMap((file) => file.changedLines.map((line) => file.fingerprintOf(line))),
  );
  const addedNames = new Set(
    newFiles.flatMap((file) =>
      definitionsOf(file).flatMap(({ name, line }) => (file.isChanged(line) ? name : [])),
    ),
  );
  const addedWords = new Set(newFiles.flatMap((file) => namesOnLines(file, file.changedLines)));

  /** Most of these lines are still in the file, or were added somewhere. */
  const survives = (file: SourceFile, first: number, last: number): boolean => {
    let balance = 0;
    for (let line = first; line <= last; line++) {
      const print = file.fingerprintOf(line);
      if (print.length >= TELLING_LENGTH) balance += !file.isChanged(line) || addedLines.has(print) ? 1 : -1;
    }
    return balance > 0;
  };

  const deleted: DeletedSource = { paths: [], names: new Set(), terms: new Set() };
  for (const { before, after } of sources) {
    if (!before || (after && before.changedLines.length === 0)) continue;
    const kept = new Set(after ? definitionsOf(after).map(({ name }) => name) : []);
    const defined = definitionsOf(before);
    const gone = defined.filter(
      ({ name, line, endLine }) =>
        !kept.has(name) &&
        !addedNames.has(name) &&
        !addedLines.has(before.fingerprintOf(line)) &&
        !survives(before, line + 1, endLine),
    );
    for (const { name } of gone) deleted.names.add(name);
    for (const term of after ? termsCutOut(before, after) : [])
      if (!addedWords.has(term)) deleted.terms.add(term);
    if (!after && gone.length * 2 >= defined.length && !survives(before, 1, before.lines.length))
      deleted.paths.push(before.path);
  }
  return deleted;
}

/** Rust keeps tests beside the code. */
function definitionsOf(file: SourceFile): Definition[] {
  return file.definitions.filter(({ node }) => !file.testAt(node.from));
}

/** None for a file with new code in it: a rewrite may lose a behaviour that nobody meant to drop. */
function termsCutOut(before: SourceFile, after: SourceFile): string[] {
  const removed = new Set(['', ...before.changedLines.map((line) => before.fingerprintOf(line))]);
  if (!after.changedLines.every((line) => removed.has(after.fingerprintOf(line)))) return [];
  const kept = new Set(after.namesOn({ line: 1, endLine: Infinity }));
  const inCode = before.changedLines.filter((line) => !before.testAt(before.startOf(line)));
  return namesOnLines(before, inCode).filter(
    (word) => !kept.has(word) && /[a-z][A-Z]|[a-z]_[a-z]/.test(word),
  );
}

export function namesOnLines(file: SourceFile, lines: number[]): string[] {
  return lines.flatMap((line) => file.namesOn({ line, endLine: line }));
}
