import { agentNamed } from '../../agents/event.js';
import { repositoryPath } from '../../assess/project-site.js';
import { messageOf, Refusal } from '../../base/refusal.js';
import { writeFileAtomic } from '../../base/atomic-write.js';
import { logLine } from '../../render/plain.js';
import { detectAgents } from '../../setup/hooks.js';
import { programIn } from '../../setup/instructions.js';
import { planSetup } from '../../setup/plan.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export interface InitFlags extends CommonFlags {
  agent?: string[];
  uses?: string;
  dryRun?: boolean;
}

const ACTION_ADDRESS = /^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/;

export async function init(flags: InitFlags): Promise<ExitCode> {
  const { uses, dryRun = false } = flags;
  if (uses !== undefined && !ACTION_ADDRESS.test(uses)) {
    throw new Refusal(
      `--uses ${uses} is not an action's address. Give OWNER/REPOSITORY@REF, or a path that starts with ./`,
    );
  }
  if (flags.config ?? flags.historyFile) {
    throw new Refusal(
      'init sets up the default files, which the workflow and the hooks look for. Leave out --config and --history-file.',
    );
  }
  const workspace = await openWorkspace(process.cwd(), flags);
  if (!workspace.repository)
    throw new Refusal(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
  const named = flags.agent?.filter((name) => name !== 'none').map(agentNamed);
  const agents = [...new Set(named ?? detectAgents(workspace))];

  const { edits, notices } = await planSetup(workspace, { agents, uses });
  for (const { path, after } of dryRun ? [] : edits) {
    await writeFileAtomic(path, after).catch((error: unknown) => {
      throw new Refusal(
        `${path} could not be written (${messageOf(error)}), and is as it was. Mend that, and run init again.`,
      );
    });
  }

  const files = edits.map(({ path, before }) => ({
    path: repositoryPath(workspace, path),
    change: before === null ? 'create' : 'update',
  }));
  printResult(flags, { dry_run: dryRun, agents, files, notices }, () =>
    [
      ...files.map(({ path, change }) => `${dryRun ? `would ${change}` : `${change}d`} ${logLine(path)}`),
      ...(files.length === 0 ? ['Nothing to change.'] : []),
      ...notices.map((notice) => `note: ${logLine(notice)}`),
      ...(files.length > 0 && !dryRun
        ? [
            `Next: run \`${programIn(workspace)} record\` for a checkpoint, and commit these files. \`doctor\` checks the rest.`,
          ]
        : []),
    ].join('\n'),
  );
  return 0;
}
