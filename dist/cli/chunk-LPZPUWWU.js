import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/lint/edits.ts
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
var OTHER_SIGNS = {
  tsc: /"typescript":/,
  clippy: /lints\.rust/,
  vet: /^(?:go|toolchain) (?:go)?1\.|go-version/m
};
function toolsNamedIn(text) {
  const words = new Set(text.toLowerCase().split(/[^a-z\d]+/));
  return TOOLS.filter((tool) => words.has(tool) || OTHER_SIGNS[tool]?.test(text));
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
  mayStemFromSetUp
};
