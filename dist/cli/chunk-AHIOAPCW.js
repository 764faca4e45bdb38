import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/paths.ts
var INSTALL_FOLDERS = ["node_modules", "bower_components", "site-packages", "__pycache__"];
var FOREIGN_FOLDERS = /* @__PURE__ */ new Set([
  ...INSTALL_FOLDERS,
  ...["vendor", "_vendor", "vendored", "third_party", ".yarn", ".venv", ".tox", ".nox"],
  ...["dist", ".next", ".nuxt", ".svelte-kit", ".nyc_output", "htmlcov", "lcov-report"]
]);
var MACHINE_WRITTEN = /(\.(min\.js|map|snap|lock|sum|xml|info|lcov|out|log|csv|svg|png|jpe?g|gif|webp|ico|woff2?|pdf|zip|gz)|[-.]lock\.(json|yaml)|coverage-final\.json)$/;
function isAuthored(path) {
  return !MACHINE_WRITTEN.test(path) && !path.split("/").some((folder) => FOREIGN_FOLDERS.has(folder));
}
function sizeLimit(path) {
  return (/history[^/]*\.json$/.test(path) ? 32 : 1) * 2 ** 20;
}
var TEST_FILES = [
  /(^|\/)(__tests__|tests?|specs?|e2e)\/.*\.[cm]?[jt]sx?$/,
  /((^|[/._-])(tests?|spec|cy|test-d|tst)|(^|\/)test-[^/]*)\.[cm]?[jt]sx?$/,
  /(^|\/)(testing\/.*\.pyi?|(test_[^/]*|tests?|conftest)\.py)$/,
  /(^|\/)tests?\/.*\.(pyi?|rs|java|kt|cs|rb|php)$/,
  /(_tests?\.(py|rs)|_test\.go|_(test|spec)\.rb|\/tests\.rs|[a-z\d](Tests?|IT)\.(java|kt|cs|php))$/
];
function isTestFile(path) {
  return TEST_FILES.some((pattern) => pattern.test(path));
}
var TEST_SUPPORT = [
  /(^|\/)(__tests__|tests?|e2e|testdata|test[-_]?(utils?|helpers?)|(__)?(fixtures|snapshots)(__)?|__mocks__)\//,
  /\.(snap|snapshot|ambr|golden)$/,
  /(^|\/)(conftest\.py|((jest|vitest|tests?)[._-]setup|setup[-_]?[Tt]ests|test[-_]?([Uu]tils?|[Hh]elpers?))\.\w+)$/
];
function isTestSupport(path) {
  return TEST_SUPPORT.some((pattern) => pattern.test(path));
}
var PROSE = /\.(md|markdown|rst|adoc|svg|png|jpe?g|gif|webp|ico|pdf)$|(^|\/)(readme|licen[cs]e|changelog|changes|authors|notice|codeowners)(\.txt)?$/i;
function isProse(path) {
  return PROSE.test(path) && !isTestSupport(path);
}
function isReport(path) {
  return /\.(info|lcov)$|(^|\/)(cover(age)?|cobertura|clover|jacoco|junit)[^/]*\.(xml|out)$|(^|\/)coverage(-final|-summary)?\.json$/.test(
    path
  );
}
var TOOLING = /^(docs?|examples?|scripts?|tools|bench(marks?|es)?)\/|(^|\/)(\.[^/]+(\/|$)|([^/]*\.(conf(ig)?|stories|bench)\.\w+|(setup|noxfile|manage)\.py|build\.rs|[Gg](ulp|runt)file\.\w+)$)|\.(d\.[cm]?ts|pyi)$/;
function isTooling(path) {
  return TOOLING.test(path);
}

export {
  INSTALL_FOLDERS,
  isAuthored,
  sizeLimit,
  isTestFile,
  isTestSupport,
  isProse,
  isReport,
  isTooling
};
