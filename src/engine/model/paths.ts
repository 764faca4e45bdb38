// What a path alone says about a file.

/** Folders that package managers fill. */
export const INSTALL_FOLDERS = ['node_modules', 'bower_components', 'site-packages', '__pycache__'];

const FOREIGN_FOLDERS = new Set([
  ...INSTALL_FOLDERS,
  ...['vendor', '_vendor', 'vendored', 'third_party', '.yarn', '.venv', '.tox', '.nox'],
  ...['dist', '.next', '.nuxt', '.svelte-kit', '.nyc_output', 'htmlcov', 'lcov-report'],
]);

const MACHINE_WRITTEN =
  /(\.(min\.js|map|snap|lock|sum|xml|info|lcov|out|log|svg|png|jpe?g|gif|webp|ico|woff2?|pdf|zip|gz)|[-.]lock\.(json|yaml)|coverage-final\.json)$/;

/** False for dependencies, build output, reports and media, whose lines say nothing about the work. */
export function isAuthored(path: string): boolean {
  return !MACHINE_WRITTEN.test(path) && !path.split('/').some((folder) => FOREIGN_FOLDERS.has(folder));
}

/** The size in bytes above which a file is not read. A history is the one large file that matters. */
export function sizeLimit(path: string): number {
  return (/history[^/]*\.json$/.test(path) ? 32 : 1) * 2 ** 20;
}

const TEST_FILES = [
  /(^|\/)(__tests__|tests?|specs?|e2e)\/.*\.[cm]?[jt]sx?$/,
  /((^|[/._-])(tests?|spec|cy|test-d|tst)|(^|\/)test-[^/]*)\.[cm]?[jt]sx?$/,
  /(^|\/)(testing\/.*\.pyi?|(test_[^/]*|tests?|conftest)\.py)$/,
  /(^|\/)tests?\/.*\.(pyi?|rs|java|kt|cs|rb|php)$/,
  /(_tests?\.(py|rs)|_test\.go|_(test|spec)\.rb|\/tests\.rs|(\wTests?|[a-z\d]IT)\.(java|kt|cs|php))$/,
];

/** Test code, by the usual conventions. That includes the helpers in a folder of tests. */
export function isTestFile(path: string): boolean {
  return TEST_FILES.some((pattern) => pattern.test(path));
}

const TEST_SUPPORT = [
  /(^|\/)(__tests__|tests?|e2e|testdata|test[-_]?(utils?|helpers?)|(__)?(fixtures|snapshots)(__)?|__mocks__)\//,
  /\.(snap|snapshot|ambr|golden)$/,
  /(^|\/)(conftest\.py|((jest|vitest|tests?)[._-]setup|setup[-_]?[Tt]ests|test[-_]?([Uu]tils?|[Hh]elpers?))\.\w+)$/,
];

/** What tests rest on: snapshots, fixtures, mocks, set-up files, and all else in a folder of tests. */
export function isTestSupport(path: string): boolean {
  return TEST_SUPPORT.some((pattern) => pattern.test(path));
}

const PROSE =
  /\.(md|markdown|rst|adoc|svg|png|jpe?g|gif|webp|ico|pdf)$|(^|\/)(readme|licen[cs]e|changelog|changes|authors|notice|codeowners)(\.txt)?$/i;

/** Documents and pictures, unless they lie among the tests' data. */
export function isProse(path: string): boolean {
  return PROSE.test(path) && !isTestSupport(path);
}

/** A coverage or test report, under one of the names that tools give them. */
export function isReport(path: string): boolean {
  return /\.(info|lcov)$|(^|\/)(cover(age)?|cobertura|clover|jacoco|junit)[^/]*\.(xml|out)$|(^|\/)coverage(-final|-summary)?\.json$/.test(
    path,
  );
}

const TOOLING =
  /^(docs?|examples?|scripts?|tools|bench(marks?|es)?|profil(er|ing)|fuzz(ers?)?)\/|(^|\/)(\.[^/]+(\/|$)|([^/]*\.(conf(ig)?|stories|bench)\.\w+|((ez_)?setup|versioneer|noxfile|manage|build_ext|hatch_build)\.py|migrations\/\d{4}_\w+\.py|build\.rs|[Gg](ulp|runt)file\.\w+)$)|\.(d\.[cm]?ts|pyi)$/;

/** Code that builds, configures, types or shows the product, and that no test is expected to run. */
export function isTooling(path: string): boolean {
  return TOOLING.test(path);
}
