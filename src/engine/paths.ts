// What a path alone says about a file.

/** Folders that package managers fill. */
export const INSTALL_FOLDERS = ['node_modules', 'bower_components', 'site-packages', '__pycache__'];

const FOREIGN_FOLDERS = new Set([
  ...INSTALL_FOLDERS,
  ...['vendor', '_vendor', 'vendored', 'third_party', '.yarn', '.venv', '.tox', '.nox'],
  ...['dist', '.next', '.nuxt', '.svelte-kit', '.nyc_output', 'htmlcov', 'lcov-report'],
]);

const MACHINE_WRITTEN =
  /(\.(min\.js|map|snap|lock|sum|xml|info|lcov|out|log|csv|svg|png|jpe?g|gif|webp|ico|woff2?|pdf|zip|gz)|[-.]lock\.(json|yaml)|coverage-final\.json)$/;

/** False for dependencies, build output, reports and media, whose lines say nothing about the work. */
export function isAuthored(path: string): boolean {
  return !MACHINE_WRITTEN.test(path) && !path.split('/').some((folder) => FOREIGN_FOLDERS.has(folder));
}

/** The size in bytes above which a file is not read. A history is the one large file that matters. */
export function sizeLimit(path: string): number {
  return (/history[^/]*\.json$/.test(path) ? 32 : 1) * 2 ** 20;
}
