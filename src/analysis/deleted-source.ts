// What a change really deletes from the code under test, as against moving or renaming it.
import type { Edit } from './edits.js';
import type { SourceFile } from './source-file.js';

export interface DeletedSource {
  paths: string[];
  /** Functions, classes, methods and constants. */
  names: Set<string>;
  /** Compound words, such as an option or an error type, that a file lost by deletion alone. */
  terms: Set<string>;
}

interface Definition {
  name: string;
  line: number;
}

// Shorter lines, such as `return nil`, turn up anywhere.
const TELLING_LENGTH = 10;

export function deletedSource(edits: Edit<SourceFile>[]): DeletedSource {
  const sources = edits.filter(({ before, after }) => !(after ?? before)?.isTest);
  const newFiles = sources.flatMap(({ after }) => after ?? []);
  const addedLines = new Set(
    newFiles.flatMap((file) => changedLines(file).map((line) => file.fingerprintOf(line))),
  );
  const addedNames = new Set(
    newFiles.flatMap((file) =>
      definitions(file).flatMap(({ name, line }) => (file.isChanged(line) ? name : [])),
    ),
  );

  const addedWords = new Set(
    newFiles.flatMap((file) => changedLines(file).flatMap((line) => wordsIn(file.codeLines[line - 1] ?? ''))),
  );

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
    if (!before) continue;
    const kept = new Set(after ? definitions(after).map(({ name }) => name) : []);
    const defined = definitions(before);
    const gone = defined.filter(
      ({ name, line }) =>
        !kept.has(name) &&
        !addedNames.has(name) &&
        !addedLines.has(before.fingerprintOf(line)) &&
        !survives(before, line + 1, before.endOfStatement(line)),
    );
    for (const { name } of gone) deleted.names.add(name);
    for (const term of after ? termsCutOut(before, after) : [])
      if (!addedWords.has(term)) deleted.terms.add(term);
    if (!after && gone.length * 2 >= defined.length && !survives(before, 1, before.lines.length))
      deleted.paths.push(before.path);
  }
  return deleted;
}

/** None for a file with new code in it: a rewrite may lose a behaviour that nobody meant to drop. */
function termsCutOut(before: SourceFile, after: SourceFile): string[] {
  const removed = new Set(['', ...changedLines(before).map((line) => before.fingerprintOf(line))]);
  if (!changedLines(after).every((line) => removed.has(after.fingerprintOf(line)))) return [];
  const kept = new Set(wordsIn(after.code));
  return wordsIn(before.code).filter((word) => !kept.has(word) && /[a-z][A-Z]|[a-z]_[a-z]/.test(word));
}

export function definitions(file: SourceFile): Definition[] {
  return Array.from(file.code.matchAll(file.language.definition), (match) => ({
    name: match.slice(1).find(Boolean) ?? '',
    line: file.lineAt(match.index),
  })).filter(({ line }) => !/= *require\(/.test(file.codeLines[line - 1] ?? ''));
}

export function changedLines(file: SourceFile): number[] {
  return file.lines.flatMap((_, index) => (file.isChanged(index + 1) ? index + 1 : []));
}

export function wordsIn(code: string): string[] {
  return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}
