// `npm run demo`: prints the comment as a small project degrades.
import colors from 'picocolors';
import { playDemo } from './play.js';

/** As a reader first sees it: what is folded stays folded. */
function asShown(comment: string): string {
  return comment
    .replace(/<!--.*?-->\n/g, '')
    .replace(/<details>\s*<summary>(.*?)<\/summary>[^]*?<\/details>/g, '▸ $1')
    .replace(/\]\(http[^)]*\)/g, ']')
    .trim()
    .replace(/^/gm, colors.dim('│ '));
}

await playDemo(({ where, title, outputs, comment }) => {
  console.log(`\n${colors.bold(colors.inverse(` ${where} `))} ${colors.bold(title)}`);
  console.log(
    `status: ${outputs.status}, coverage: ${outputs.coverage}%, pass rate: ${outputs['pass-rate']}%`,
  );
  if (comment) console.log(asShown(comment));
});
