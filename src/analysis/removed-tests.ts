// Why a test file may have fewer tests than before, for no bad reason.
import { basename, dirname, join } from 'node:path/posix';
import { changedLines, definitions, wordsIn, type DeletedSource } from './deleted-source.js';
import type { Edit } from './edits.js';
import type { SourceFile } from './source-file.js';
import { Tally } from '../engine/tally.js';

/** Test files whose removed lines tested a file, a definition or a branch that the change deletes. */
export function testedDeletedSource(edits: Edit<SourceFile>[], deleted: DeletedSource): string[] {
  if (deleted.paths.length + deleted.names.size + deleted.terms.size === 0) return [];
  return pathsOf(edits, (before, after) => {
    const removed = changedLines(before);
    // A word that the file still uses, or defines for itself, only shares the name of what was deleted.
    const unrelated = new Set([
      ...wordsIn(after?.code ?? ''),
      ...definitions(before).map(({ name }) => name),
    ]);
    for (const line of removed)
      if (/= *require\(/.test(before.excerpt(line)))
        for (const word of wordsIn(before.excerpt(line).split('=')[0] ?? '')) unrelated.delete(word);
    const dropped = removed.filter(isDropped(before, after));
    const words = dropped.flatMap((line) => wordsIn(before.codeLines[line - 1] ?? ''));
    const wasDeleted = (word: string): boolean => deleted.names.has(word) || deleted.terms.has(word);
    if (words.some((word) => wasDeleted(word) && !unrelated.has(word))) return true;

    const imported = removed.flatMap((line) => importsOn(before, line));
    return deleted.paths.some((path) => {
      const module = moduleOf(path);
      const isNamesake = !after && subjectOf(before.path) === basename(module);
      return isNamesake || imported.some((name) => `/${module}`.endsWith(`/${name}`));
    });
  });
}

/** Test files that lost lines, yet still declare every test that they did. */
export function lostOnlyCases(edits: Edit<SourceFile>[]): string[] {
  return pathsOf(edits, (before, after) => {
    if (!after || before.tests.length === 0 || changedLines(before).length === 0) return false;
    const declared = new Tally(after.tests.flatMap(({ name, group }) => (group ? [] : name)));
    return before.tests.every(({ name, group }) => group || declared.take(name));
  });
}

/** Whether a removed line went for good, as against being adapted to new code. */
function isDropped(before: SourceFile, after: SourceFile | null): (line: number) => boolean {
  const declared = new Set(after?.tests.map(({ name }) => name));
  return (line) =>
    !after?.spans[before.hunkAt(line)]?.count ||
    before.testsAround(line).some(({ name, group }) => !group && !declared.has(name));
}

/** A renamed file is listed under both of its paths. */
function pathsOf(
  edits: Edit<SourceFile>[],
  qualifies: (before: SourceFile, after: SourceFile | null) => boolean,
): string[] {
  return edits.flatMap(({ before, after }) =>
    before?.isTest && qualifies(before, after) ? [...new Set([before.path, after?.path ?? before.path])] : [],
  );
}

/** `src/cart/index.ts` and `src/cart.py` both give `src/cart`. */
function moduleOf(path: string): string {
  return path.replace(/\.([cm]?[jt]sx?|pyi?|go)$/, '').replace(/\/(index|__init__)$/, '');
}

/** `test_cart.py` and `cart.test.ts` both give `cart`. */
function subjectOf(testPath: string): string {
  return basename(moduleOf(testPath)).replace(/^test[_-]|[._-](tests?|spec)$/, '');
}

/** The modules that a line imports, as the end of a path. */
function importsOn(file: SourceFile, line: number): string[] {
  const code = file.excerpt(line);
  const [, specifier] = /\b(?:from|import|require)\s*\(?\s*["']((?:\.|[@~#]\/)[^"']*)["']/.exec(code) ?? [];
  if (specifier?.startsWith('.')) return [moduleOf(join(dirname(file.path), specifier))];
  if (specifier) return [moduleOf(specifier.slice(2))];
  const [, parent, names = ''] = /^\s*(?:from +\.*([\w.]+) +)?import +([\w., ]+)$/.exec(code.trimEnd()) ?? [];
  const members = names.split(',').map((name) => name.trim().split(' ')[0] ?? '');
  const dotted = parent ? [parent, ...members.map((name) => `${parent}.${name}`)] : members;
  return dotted.filter(Boolean).map((name) => name.replaceAll('.', '/'));
}
