// `npm run demo`: `verify` catches a green suite. With `-- action`: the comment as a small project degrades.
import colors from 'picocolors';
import { playGreenSuite } from './green-suite.js';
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

if (process.argv[2] === 'action') {
  await playDemo(({ where, title, outputs, comment }) => {
    console.log(`\n${colors.bold(colors.inverse(` ${where} `))} ${colors.bold(title)}`);
    console.log(
      `status: ${outputs.status}, coverage: ${outputs.coverage}%, pass rate: ${outputs['pass-rate']}%`,
    );
    if (comment) console.log(asShown(comment));
  });
} else {
  await playGreenSuite((command, output) =>
    console.log(`${colors.bold(`$ ${command}`)}\n${output.trimEnd()}\n`),
  );
  console.log(colors.dim('To see the comments on a pull request: npm run demo -- action'));
}
