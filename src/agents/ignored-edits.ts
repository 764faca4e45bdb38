// Which edits call for no run: those to prose and pictures that nothing refers to, and what `hook.ignore` names.
import { posix, relative, resolve, sep } from 'node:path';
import { isProse } from '../engine/model/paths.js';
import { linesWith, type Match } from '../git/grep.js';
import type { ProjectState } from '../history/conversation-state.js';

/** No test reads what these say. They are left out of the search because they are large. */
const NOT_SEARCHED = ['*.md', '*.svg', '*.lock', '*-lock.*', '*node_modules/*'].map((glob) => `:!${glob}`);
/** Files that list others for packaging, for git or for an agent. The history names files in its findings. */
const LISTS_FILES =
  /(^|\/)(\.\w*ignore|\.gitattributes|MANIFEST\.in)$|(^|\/)\.(github|claude|gemini|codex|cursor)\//;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(cfg|py)|Cargo\.toml)$/;
const COMMENT = /^\s*(\/\/[/!]? |# |\/?\*+ )/;

/** Those of `paths`, from the root, that a test or a check may notice. */
export async function editsThatMatter(
  root: string,
  paths: string[],
  { dir, config }: Pick<ProjectState, 'dir' | 'config'>,
): Promise<string[]> {
  const globs = config.hook?.ignore;
  let left = paths;
  if (globs && paths.length > 0) {
    const isIgnored = (await import('picomatch')).default(globs, { dot: true });
    left = paths.filter((path) => !isIgnored(relative(dir, resolve(root, path)).split(sep).join('/')));
  }
  const prose = left.filter(isProse);
  if (prose.length === 0) return left;
  const lines = await linesWith(root, [...new Set(prose.flatMap(waysToName))], NOT_SEARCHED).catch(
    () => null,
  );
  return lines ? left.filter((path) => !isProse(path) || isReferredTo(path, lines)) : left;
}

/** Code that reads a file names it, or its kind, or one of its folders. */
function waysToName(path: string): string[] {
  const { dir, base, ext } = posix.parse(path);
  const quoted = (word: string): string[] => ["'", '"', '`'].map((quote) => quote + word + quote);
  const folders = dir ? dir.split('/') : [];
  return [
    base,
    ...(ext ? [`*${ext}`, `}${ext}`, `\\${ext}`, ...quoted(ext)] : []),
    ...folders.flatMap((folder) => [...quoted(folder), `${folder}/*`, `/${folder}'`, `/${folder}"`]),
  ];
}

function isReferredTo(path: string, lines: Match[]): boolean {
  const words = waysToName(path);
  return lines.some(({ path: file, text }) => {
    if (isProse(file) || LISTS_FILES.test(file) || COMMENT.test(text)) return false;
    // A manifest names the README in order to publish it, and only rarely to test it.
    if (MANIFEST.test(file) && !/test|addopts/.test(text)) return false;
    return words.some((word) => text.includes(word));
  });
}
