import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/lint/edits.ts
import { basename } from "node:path/posix";
var OWN_SETTINGS = {
  eslint: /^\.?eslint/,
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
  vet: void 0
};
var TOOLS = Object.keys(OWN_SETTINGS);
var SHARED_SETTINGS = /^(?:package\.json|go\.mod|pom\.xml|Makefile|Gemfile|\.quality-ratchet\.json|.*(?:requirements|constraints).*\.(?:txt|in))$|\.(?:toml|cfg|ini|ya?ml|gradle|gradle\.kts)$/;
var OTHER_SIGNS = {
  tsc: /"typescript":/,
  clippy: /lints\.rust/,
  vet: /^(?:go|toolchain) (?:go)?1\.|go-version/m
};
function toolsNamedIn(text) {
  const words = new Set(text.toLowerCase().split(/[^a-z\d]+/));
  return TOOLS.filter((tool) => words.has(tool) || OTHER_SIGNS[tool]?.test(text));
}
function lintEditsOf({ files }) {
  return {
    files: files.map(({ before, after, hunks }) => ({
      before: before?.path ?? null,
      after: after?.path ?? null,
      hunks: before?.text === null || after?.text === null ? null : hunks
    })),
    reconfigured: [...new Set(files.flatMap(toolsSetUpIn))]
  };
}
function toolsSetUpIn({ before, after, hunks }) {
  const name = basename((after ?? before)?.path ?? "");
  const owners = TOOLS.filter((tool) => OWN_SETTINGS[tool]?.test(name));
  if (owners.length > 0 || !SHARED_SETTINGS.test(name)) return owners;
  const changed = [
    ...withHeadings(
      before,
      hunks.map(({ removed }) => removed)
    ),
    ...withHeadings(
      after,
      hunks.map(({ added }) => added)
    )
  ];
  return toolsNamedIn(changed.join("\n"));
}
function withHeadings(file, spans) {
  const lines = file?.text?.split("\n") ?? [];
  return spans.flatMap(({ start, count }) => {
    if (count === 0) return [];
    const found = lines.slice(start - 1, start - 1 + count);
    let indent = found[0]?.search(/\S|$/) ?? 0;
    for (const line of lines.slice(0, start - 1).reverse()) {
      if (line.startsWith("[")) return [...found, line];
      const own = line.search(/\S/);
      if (own < 0 || own >= indent) continue;
      found.push(line);
      indent = own;
    }
    return found;
  });
}
var LOCK_FILE = /(?:\.lock|[-.]lock\.(?:json|yaml)|\.lockb|(?:^|\/)go\.sum)$/;
function languageOf(path) {
  return path.replace(/.*\./, "").replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, "js").replace(/^pyi$/, "py");
}
function mayStemFromSetUp(edits, tool) {
  const { files, reconfigured } = edits;
  if (tool && TOOLS.includes(tool) ? reconfigured.includes(tool) : reconfigured.length > 0) return () => true;
  const paths = files.map(({ before, after }) => after ?? before ?? "");
  if (!paths.some((path) => LOCK_FILE.test(path))) return () => false;
  const languages = new Set(paths.map(languageOf));
  return (file) => !languages.has(languageOf(file));
}

export {
  toolsNamedIn,
  lintEditsOf,
  mayStemFromSetUp
};
