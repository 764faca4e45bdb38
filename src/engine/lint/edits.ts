// What matching needs to know of a diff: where lines went, and whether a linter was set up anew.
import { basename } from 'node:path/posix';
import type { Diff, FileDiff, FileVersion, Hunk, Span } from '../model/diff.js';

export interface LineMoves {
  /** `null` for a new file, as `after` is for a deleted one. */
  before: string | null;
  after: string | null;
  /** `null` when the file's text was not read. */
  hunks: Hunk[] | null;
}

export interface LintEdits {
  files: LineMoves[];
  /** The tools whose settings, version or command changed. */
  reconfigured: string[];
}

/** The files that hold one tool's settings. In files that tools share, it goes by its name. */
const OWN_SETTINGS: Record<string, RegExp | undefined> = {
  eslint: /^\.?eslint(?!-suppressions)/,
  tsc: /^[jt]sconfig.*\.json$/,
  biome: /^biome\.jsonc?$/,
  oxlint: /^\.oxlintrc/,
  stylelint: /^\.?stylelint/,
  ruff: /^\.?ruff\.toml$/,
  mypy: /^\.?mypy\.ini$/,
  pyright: /^pyrightconfig\.json$/,
  pylint: /^\.?pylintrc/,
  flake8: /^\.flake8$/,
  clippy: /^(?:\.?clippy\.toml|rust-toolchain(?:\.toml)?)$/,
  golangci: /^\.golangci\./,
  staticcheck: /^staticcheck\.conf$/,
  checkstyle: /checkstyle.*\.xml$/,
  detekt: /^detekt.*\.ya?ml$/,
  rubocop: /^\.rubocop/,
  shellcheck: /^\.shellcheckrc$/,
  semgrep: /^\.?semgrep/,
  codeql: /^codeql.*\.ya?ml$/,
  jscpd: /^\.jscpd/,
  vet: undefined,
};
const TOOLS = Object.keys(OWN_SETTINGS);

const SHARED_SETTINGS =
  /^(?:package\.json|go\.mod|pom\.xml|Makefile|Gemfile|\.quality-ratchet\.json|.*(?:requirements|constraints).*\.(?:txt|in))$|\.(?:toml|cfg|ini|ya?ml|gradle|gradle\.kts)$/;
/** What else in them stands for a tool, besides its name. */
const OTHER_SIGNS: Record<string, RegExp | undefined> = {
  tsc: /"typescript":/,
  clippy: /lints\.rust/,
  vet: /^(?:go|toolchain) (?:go)?1\.|go-version/m,
};

export function toolsNamedIn(text: string): string[] {
  const words = new Set(text.toLowerCase().split(/[^a-z\d]+/));
  return TOOLS.filter((tool) => words.has(tool) || OTHER_SIGNS[tool]?.test(text));
}

export function lintEditsOf({ files }: Diff): LintEdits {
  return {
    files: files.map(({ before, after, hunks }) => ({
      before: before?.path ?? null,
      after: after?.path ?? null,
      hunks: before?.text === null || after?.text === null ? null : hunks,
    })),
    reconfigured: [...new Set(files.flatMap(toolsSetUpIn))],
  };
}

function toolsSetUpIn({ before, after, hunks }: FileDiff): string[] {
  const name = basename((after ?? before)?.path ?? '');
  const owners = TOOLS.filter((tool) => OWN_SETTINGS[tool]?.test(name));
  if (owners.length > 0 || !SHARED_SETTINGS.test(name)) return owners;
  const changed = [
    ...withHeadings(
      before,
      hunks.map(({ removed }) => removed),
    ),
    ...withHeadings(
      after,
      hunks.map(({ added }) => added),
    ),
  ];
  return toolsNamedIn(changed.join('\n'));
}

/** The lines in `spans`, each with its `[section]` and the lines that it is indented under. */
function withHeadings(file: FileVersion | null, spans: Span[]): string[] {
  const lines = file?.text?.split('\n') ?? [];
  return spans.flatMap(({ start, count }) => {
    if (count === 0) return [];
    const found = lines.slice(start - 1, start - 1 + count);
    let indent = found[0]?.search(/\S|$/) ?? 0;
    for (const line of lines.slice(0, start - 1).reverse()) {
      if (line.startsWith('[')) return [...found, line];
      const own = line.search(/\S/);
      if (own < 0 || own >= indent) continue;
      found.push(line);
      indent = own;
    }
    return found;
  });
}

const LOCK_FILE = /(?:\.lock|[-.]lock\.(?:json|yaml)|\.lockb|(?:^|\/)go\.sum)$/;

function languageOf(path: string): string {
  return path
    .replace(/.*\./, '')
    .replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js')
    .replace(/^pyi$/, 'py');
}

/** A check of whether a tool's own change can explain what it newly finds in a file. */
export function mayStemFromSetUp(edits: LintEdits, tool: string | undefined): (file: string) => boolean {
  const { files, reconfigured } = edits;
  if (tool && TOOLS.includes(tool) ? reconfigured.includes(tool) : reconfigured.length > 0) return () => true;
  // A lock file is not read. It is the likely cause only where no code changed with it.
  const paths = files.map(({ before, after }) => after ?? before ?? '');
  if (!paths.some((path) => LOCK_FILE.test(path))) return () => false;
  const languages = new Set(paths.map(languageOf));
  return (file) => !languages.has(languageOf(file));
}
