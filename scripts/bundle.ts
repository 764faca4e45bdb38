// Rebuilds dist/. Usage: npm run bundle [-- cli|action]
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const fronts = process.argv.length > 2 ? process.argv.slice(2) : ['cli', 'action'];

for (const front of fronts) {
  const out = `dist/${front}`;
  rmSync(out, { recursive: true, force: true });
  const flags = ['--out', out, '--license', 'licenses.txt', '--transpile-only', '--no-cache', '--quiet'];
  // Every job compiles the action afresh, and the toolkit is mostly comments and long names.
  if (front === 'action') flags.push('--minify');
  execFileSync(process.execPath, [ncc, 'build', `src/${front}/index.ts`, ...flags], { stdio: 'inherit' });
  // uPlot is copied for the trend page, not imported, so ncc does not list it.
  appendFileSync(
    `${out}/licenses.txt`,
    `\nuplot\nMIT\n${readFileSync('node_modules/uplot/LICENSE', 'utf8')}`,
  );
}
