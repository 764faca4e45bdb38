// Cuts a change into pieces, so that every changed line that can alter behaviour is in one.

import { basename } from 'node:path/posix';
import type { Diff, FileDiff } from '../../engine/model/diff.js';
import {
  isAuthored,
  isProse,
  isReport,
  isTestFile,
  isTestSupport,
  isTooling,
} from '../../engine/model/paths.js';
import { isGenerated, openDiff, pathOf, type Sides } from '../edits.js';
import { languageOf } from '../languages/table.js';
import type { SourceFile } from '../source-file.js';
import { TextFile, type FileEdit } from '../text-file.js';
import { pairedBodies } from './bodies.js';
import { isStandAloneScript } from './minor.js';
import { piecesOfFunctions } from './of-functions.js';
import { piecesOfImports, piecesOfOrder } from './of-loading.js';
import { piecesOfStatements } from './of-statements.js';
import { piecesOfText } from './of-text.js';
import type { Piece } from './piece.js';

export interface NamedPiece extends Piece {
  /** It stays the same while the piece's own code and its mutants do. */
  id: string;
}

/** Files that say how the project is built, checked or published. */
const SETTINGS =
  /^(package|deno|composer|[jt]sconfig.*|biome|renovate|turbo|nx|lerna|knip|typedoc|jsr|vercel|netlify|release-please.*|pnpm-workspace|pyproject|Cargo|mkdocs|codecov|action|(docker-)?compose.*|fly|uv|ruff|pixi|environment|mise)\.(jsonc?5?|ya?ml|toml)$|\.(cfg|ini|in|mod|work|gemspec|gradle(\.kts)?|\w+proj|sln|nix|mk|dockerfile|patch|cff|typed|example|mdx)$|(requirements|constraints|CMakeLists|llms).*\.txt$|^(Docker|Container)file|^[^.]+$|history.*\.json$/;

/** Scripts and examples are product code where tests load them. All other tooling never is. */
export function isScript(path: string): boolean {
  return isTooling(path) && !isTooling(path.replace(/^[^./][^/]*\//, 'src/'));
}

function isProduct(sides: Sides): boolean {
  const path = pathOf(sides);
  if (isTestFile(path) || isTestSupport(path) || !isAuthored(path) || isProse(path) || isReport(path))
    return false;
  return languageOf(path)
    ? !isTooling(path) || isScript(path)
    : !isTooling(path) && !SETTINGS.test(basename(path));
}

const cut = new WeakMap<Diff, Promise<NamedPiece[]>>();

/** In the order of the files and their lines. What only moved, or changed in name, layout, types or logging, is in none. */
export function piecesOf(diff: Diff): Promise<NamedPiece[]> {
  const known = cut.get(diff) ?? cutUp(diff);
  cut.set(diff, known);
  return known;
}

async function cutUp(diff: Diff): Promise<NamedPiece[]> {
  const { sources, renames, leftOut, tooDeep } = await openDiff(diff);
  const edits = sources.filter(isProduct);
  const bodies = pairedBodies(edits, renames());

  const files = diff.files.filter(isProduct);
  const unread = new Set([...leftOut, ...tooDeep]);
  const pieces = [
    ...piecesOfFunctions(bodies, sources),
    ...piecesOfStatements(edits, bodies, renames()),
    ...edits.flatMap((edit) => [
      ...piecesOfImports(edit, edits),
      ...piecesOfOrder(edit),
      ...piecesOfMarkup(edit),
    ]),
    ...files.flatMap((file) => {
      const isUnread = file.after?.tooLarge ?? file.before?.tooLarge ?? unread.has(pathOf(file));
      return isUnread ? tooLarge(pathOf(file)) : languageOf(pathOf(file)) ? [] : piecesOfPlainFile(file);
    }),
  ];
  const order = new Map(files.map((file, index) => [pathOf(file), index]));
  const scripts = new Set(
    edits.flatMap(({ before, after }) => (after && isStandAloneScript(before ?? after) ? after.path : [])),
  );
  const seen = new Map<string, number>();
  return pieces
    .sort((a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line)
    .map((piece) => {
      const { kind, file, name, code, line, mutants } = piece;
      const damage = mutants.map((mutant) => [mutant.line - line, mutant.description, mutant.replacement]);
      const key = JSON.stringify([kind, file, name, code, damage]);
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return { ...piece, ...(scripts.has(file) && { isMinor: true }), id: `${key} ${seen.get(key) ?? 0}` };
    });
}

function piecesOfPlainFile({ before, after, hunks }: FileDiff): Piece[] {
  if (before?.text === null || after?.text === null || isGenerated((after ?? before)?.text ?? '')) return [];
  return piecesOfText({
    before:
      before &&
      new TextFile(
        { path: before.path, text: before.text },
        hunks.map(({ removed }) => removed),
      ),
    after:
      after &&
      new TextFile(
        { path: after.path, text: after.text },
        hunks.map(({ added }) => added),
      ),
  });
}

/** The template of a component. A new or deleted one comes or goes with its script. */
function piecesOfMarkup(edit: FileEdit<SourceFile>): Piece[] {
  const { after } = edit;
  const markupOf = after?.language.markupOf;
  if (!after || markupOf?.(after.text, after.path) === undefined) return [];
  const pieces = piecesOfText(edit, ({ text, path }) =>
    (markupOf(text, path) ?? '').replace(/<\/?script.*/g, '').split('\n'),
  );
  // Emptying a new file would damage its script too.
  return edit.before
    ? pieces
    : pieces.map((piece) => ({ ...piece, mutants: [], unreadable: 'A new template is not damaged.' }));
}

function tooLarge(file: string): Piece {
  const unreadable = 'The file, or the change as a whole, is too large to read.';
  return { kind: 'data', file, line: 1, name: basename(file), code: '', lines: [], mutants: [], unreadable };
}
