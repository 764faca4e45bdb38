// Rebuilds dist/. Usage: npm run bundle [-- cli|action]
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildSync, transformSync } from 'esbuild';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const fronts = process.argv.length > 2 ? process.argv.slice(2) : ['cli', 'action'];

/** Every start reads the bundle, and libraries are largely comments. ncc's own --minify skips lazy chunks. */
function minify(folder: string): void {
  for (const name of readdirSync(folder).filter((file) => file.endsWith('index.js'))) {
    const options = { minify: true, legalComments: 'none', lineLimit: 500 } as const;
    writeFileSync(`${folder}/${name}`, transformSync(readFileSync(`${folder}/${name}`), options).code);
  }
}

/** Of every package that `entry` imports. ncc's own --license leaves out those of the first chunk. */
function licencesOf(entry: string): string {
  const options = { bundle: true, platform: 'node', format: 'esm', write: false, metafile: true } as const;
  const { inputs } = buildSync({ ...options, entryPoints: [entry], logLevel: 'error' }).metafile;
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  // uPlot is copied for the trend page, not imported.
  const licences = [...new Set(folders).add('node_modules/uplot')].map((folder) => {
    const { name, license = '' } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [name, license, ...files.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8'))].join(
      '\n',
    );
  });
  return [...new Set(licences)].sort().join('\n\n');
}

for (const front of fronts) {
  const [entry, out] = [`src/${front}/index.ts`, `dist/${front}`];
  rmSync(out, { recursive: true, force: true });
  const flags = ['--out', out, '--transpile-only', '--no-cache', '--quiet'];
  execFileSync(process.execPath, [ncc, 'build', entry, ...flags], { stdio: 'inherit' });
  minify(out);
  writeFileSync(`${out}/licenses.txt`, licencesOf(entry));
}
