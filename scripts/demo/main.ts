// `npm run demo`: real commits, real Vitest and the real bundle, against a stand-in for GitHub on loopback.
import colors from 'picocolors';
import { GitHub } from '../../__tests__/support/github/index.js';
import type { StepResult } from '../../__tests__/support/github/job.js';
import type { Run } from '../../__tests__/support/github/model.js';
import { removeScratchFolders } from '../../__tests__/support/project.js';
import { runVitest } from '../../__tests__/support/vitest-project.js';
import { IN_PULL_REQUEST, ON_MAIN, START } from './commits.js';

const github = await GitHub.start(START);

async function runWorkflow(run: Run): Promise<StepResult> {
  const job = github.job(run);
  await runVitest(job.workspace);
  const result = await job.action();
  if (result.code !== 0) throw new Error(`The action failed:\n${result.log}`);
  return result;
}

function announce(where: string, title: string): void {
  console.log(`\n${colors.bold(colors.inverse(` ${where} `))} ${colors.bold(title)}`);
}

function showOutputs({ outputs }: StepResult): void {
  console.log(
    `status: ${outputs.status}, coverage: ${outputs.coverage}%, pass rate: ${outputs['pass-rate']}%`,
  );
}

/** As a reader first sees it: what is folded stays folded. */
function asShown(comment: string): string {
  return comment
    .replace(/<!--.*?-->\n/g, '')
    .replace(/<details>\s*<summary>(.*?)<\/summary>[^]*?<\/details>/g, '▸ $1')
    .replace(/\]\(http[^)]*\)/g, ']')
    .trim()
    .replace(/^/gm, colors.dim('│ '));
}

try {
  for (const { title, files } of ON_MAIN) {
    announce('main', title);
    showOutputs(await runWorkflow(github.push(files)));
  }
  const pull = github.openPull({ head: 'coupons' });
  for (const { title, files } of IN_PULL_REQUEST) {
    announce(`pull request #${pull.number}`, title);
    showOutputs(await runWorkflow(github.updatePull(pull, files)));
    console.log(github.commentsOn(pull).map(asShown).join('\n'));
  }
} finally {
  github.stop();
  removeScratchFolders();
}
