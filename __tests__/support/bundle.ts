// Bundles the current source before the tests run, which takes esbuild a second and ncc a minute.
// With QUALITY_RATCHET_TEST_DIST set, as in .ci/run, the tests run the committed bundles instead.
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const REPOSITORY = resolve(import.meta.dirname, '../..');

/** The folder that holds the `dist` under test. */
export const BUNDLE = process.env.QUALITY_RATCHET_TEST_DIST ? REPOSITORY : join(REPOSITORY, '.test-bundle');

/** The trend page's files are found from the source file that names them. */
const keepSourceUrls = {
  name: 'keep-source-urls',
  setup: ({ onLoad }) =>
    onLoad({ filter: /page-assets\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8')).replaceAll(
        'import.meta.url',
        // Under Wine the bundle's own URL supplies the drive.
        `new URL(${JSON.stringify(pathToFileURL(path).pathname)}, import.meta.url)`,
      ),
    })),
};

export default async function bundle() {
  if (BUNDLE === REPOSITORY) return;
  await rm(BUNDLE, { recursive: true, force: true });
  for (const front of ['cli', 'action']) {
    await build({
      entryPoints: [join(REPOSITORY, `src/${front}/index.ts`)],
      outdir: join(BUNDLE, 'dist', front),
      banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
      mainFields: ['module', 'main'],
      plugins: [keepSourceUrls],
      ...{ bundle: true, splitting: true, minifyWhitespace: true, format: 'esm', platform: 'node' },
    });
    await writeFile(join(BUNDLE, 'dist', front, 'package.json'), '{ "type": "module" }');
    await copyFile(
      join(REPOSITORY, 'dist', front, 'licenses.txt'),
      join(BUNDLE, 'dist', front, 'licenses.txt'),
    );
  }
}
