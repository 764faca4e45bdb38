// Real commits, real Vitest and the real bundle, against a stand-in for GitHub on loopback.
import { GitHub } from '../../__tests__/support/github/index.js';
import type { Run } from '../../__tests__/support/github/model.js';
import { removeScratchFolders } from '../../__tests__/support/project.js';

import { IN_PULL_REQUEST, ON_MAIN, START } from './commits.js';

export interface WorkflowOutcome {
  where: string;
  title: string;
  outputs: Record<string, string>;
  comment?: string;
}

export async function playDemo(show: (outcome: WorkflowOutcome) => void): Promise<void> {
  const github = await GitHub.start(START);
  const runWorkflow = async (run: Run): Promise<Record<string, string>> => {
    const job = github.job(run);
    job.workspace.linkPackages();
    const { code, log, outputs } = await job.action({ verify: true });
    if (code !== 0) throw new Error(`The action failed:\n${log}`);
    return outputs;
  };
  try {
    for (const { title, files } of ON_MAIN) {
      show({ where: 'main', title, outputs: await runWorkflow(github.push(files)) });
    }
    const pull = github.openPull({ head: 'coupons' });
    for (const { title, files } of IN_PULL_REQUEST) {
      const outputs = await runWorkflow(github.updatePull(pull, files));
      show({
        where: `pull request #${pull.number}`,
        title,
        outputs,
        comment: github.commentsOn(pull).join('\n'),
      });
    }
  } finally {
    github.stop();
    removeScratchFolders();
  }
}
