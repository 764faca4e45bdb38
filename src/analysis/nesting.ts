// Parsing and reading deeply nested text takes time and memory that grow much faster than its size.
import { SourceFile } from './source-file.js';
import type { TextFile } from './text-file.js';

const MOST_BRACKETS = 200;
/** Tags, chains of calls and indented blocks nest without brackets. */
const MOST_TREE_LEVELS = 500;

const PARSED_SETTINGS = /\.(?:jsonc?|ya?ml|toml)$/;
/** Brackets, and the escapes, strings and comment lines whose brackets do not count. */
const BRACKETS =
  /[()[\]{}]|\\.|(`|"""|''')[^]*?\1|"(?:[^"\\\n]|\\.){0,200}"|'(?:[^'\\\n]|\\.){0,200}'|^[ \t]*(?:\/\/|#).*/gm;

export function nestsTooDeep(file: TextFile | null): boolean {
  // Brackets come first, as the parser itself can run out of memory on them.
  if (file instanceof SourceFile) return hasDeepBrackets(file) || file.root.height > MOST_TREE_LEVELS;
  return file !== null && PARSED_SETTINGS.test(file.path) && hasDeepBrackets(file);
}

function hasDeepBrackets({ text }: TextFile): boolean {
  let depth = 0;
  for (const [token] of text.matchAll(BRACKETS)) {
    if ('([{'.includes(token) && ++depth > MOST_BRACKETS) return true;
    if (')]}'.includes(token) && depth > 0) depth--;
  }
  return false;
}
