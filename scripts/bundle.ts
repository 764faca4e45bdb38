// Rebuilds dist/. Usage: npm run bundle [-- cli|action]
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { transformSync } from 'esbuild';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const fronts = process.argv.length > 2 ? process.argv.slice(2) : ['cli', 'action'];

/** Every job compiles the action afresh, and the toolkit is largely comments and long names. ncc's own --minify skips lazy chunks. */
function minify(folder: string): void {
  for (const name of readdirSync(folder).filter((file) => file.endsWith('index.js'))) {
    // The licences are in licenses.txt.
    const options = { minify: true, legalComments: 'none', lineLimit: 500 } as const;
    writeFileSync(`${folder}/${name}`, transformSync(readFileSync(`${folder}/${name}`), options).code);
  }
}

for (const front of fronts) {
  const out = `dist/${front}`;
  rmSync(out, { recursive: true, force: true });
  const flags = ['--out', out, '--license', 'licenses.txt', '--transpile-only', '--no-cache', '--quiet'];
  execFileSync(process.execPath, [ncc, 'build', `src/${front}/index.ts`, ...flags], { stdio: 'inherit' });
  if (front === 'action') minify(out);
  // uPlot is copied for the trend page, not imported, so ncc does not list it.
  appendFileSync(
    `${out}/licenses.txt`,
    `\nuplot\nMIT\n${readFileSync('node_modules/uplot/LICENSE', 'utf8')}`,
  );
}
