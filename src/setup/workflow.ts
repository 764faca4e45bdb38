// The two workflows that `init` writes. The action runs the tests itself, so CI measures what `record` does.
import { join } from 'node:path';
import { repositoryPath } from '../assess/project-site.js';
import type { Toolchain } from '../ecosystems/ecosystem.js';
import { DEFAULT_NAME } from '../engine/model/checkpoint.js';
import { defaultBranch } from '../git/revisions.js';
import type { Workspace } from '../workspace/workspace.js';
import { planEdit, type Edit } from './edit.js';

export const PLACEHOLDER = 'OWNER/quality-ratchet@v1';

/** By commit, since a tag can be moved. */
const CHECKOUT = 'actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0';

interface WorkflowParts {
  toolchains: Toolchain[];
  verify: boolean;
  uses: string;
  branch: string;
  folder: string;
  name: string;
  title: string;
}

/** A workflow that is already there is the project's: only its placeholder is filled in. */
export async function planWorkflows(
  workspace: Workspace,
  { toolchains, verify, uses = PLACEHOLDER }: { toolchains: Toolchain[]; verify: boolean; uses?: string },
): Promise<[Edit, ...Edit[]]> {
  const folder = repositoryPath(workspace, workspace.dir);
  const name = workspace.name === DEFAULT_NAME ? folder : workspace.name;
  const stem = `.github/workflows/${['quality-ratchet', ...(name.match(/\w+/g) ?? [])].join('-')}`;
  const branch = (await defaultBranch(workspace.root))?.name ?? workspace.repository?.branch ?? 'main';
  const title = name ? `Quality of ${name}` : 'Quality';
  const main = await planEdit(join(workspace.root, `${stem}.yml`), (before) =>
    before === null
      ? workflowText({ toolchains, verify, uses, branch, folder, name, title })
      : before.replace(/uses: OWNER\/quality-ratchet@v1.*/, (line) =>
          uses === PLACEHOLDER ? line : usesLine(uses),
        ),
  );
  if (main.before !== null) return [main];
  return [
    main,
    await planEdit(
      join(workspace.root, `${stem}.daily.yml`),
      (before) => before ?? dailyText(title, `${stem}.yml`),
    ),
  ];
}

function usesLine(uses: string): string {
  const isPinned = uses.startsWith('./') || /@[0-9a-f]{40}$/.test(uses);
  return `uses: ${uses}${isPinned ? '' : ' # zizmor: ignore[unpinned-uses] your own copy'}`;
}

/** A YAML scalar that is only ever text. */
function scalar(text: string): string {
  const plain = /^[a-z.][\w./-]*$/i.test(text) && !/^(true|false|null|y(es)?|no?|on|off)$/i.test(text);
  return plain ? text : JSON.stringify(inert(text));
}

/** A workflow expands ${{ }} before anything else reads the text. */
function inert(text: string): string {
  return text.replaceAll('${{', "${{ '${{' }}");
}

function inputLines(values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value ? `          ${key}: ${scalar(value)}` : [],
  );
}

function setupSteps(toolchains: Toolchain[], folder: string): string[] {
  const install = toolchains.flatMap((toolchain) => toolchain.install);
  const installStep = [
    '      - name: Install',
    ...(folder ? [`        working-directory: ${scalar(folder)}`] : []),
    '        shell: bash',
    '        run: |',
    ...install.map((line) => `          ${inert(line)}`),
  ];
  return [
    ...toolchains.flatMap(({ action }) =>
      action ? [`      - uses: ${action.uses}`, '        with:', ...inputLines(action.with)] : [],
    ),
    ...(install.length > 0 ? installStep : []),
  ];
}

const PERMISSIONS = `    permissions:
      contents: read # the checkout and the diff
      actions: read # the history in earlier runs' artifacts
      pull-requests: write # the comment`;

function workflowText({ toolchains, verify, uses, branch, folder, name, title }: WorkflowParts): string {
  const steps = [
    ...setupSteps(toolchains, folder),
    '      - name: Test and judge',
    `        ${usesLine(uses)}`,
    '        with:',
    '          run: auto # what `quality-ratchet record` runs',
    ...(verify ? ['          verify: true'] : []),
    ...inputLines({ 'working-directory': folder, name }),
  ];
  return `name: ${scalar(title)}

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [${scalar(branch)}]
  merge_group:
  workflow_call: # from the daily workflow
  workflow_dispatch:
    inputs:
      command:
        description: What to do
        type: choice
        options: [record, check, stats, accept, reset, backfill]
        default: record
      reason:
        description: Why, for accept
        type: string

permissions: {}

jobs:
  quality:
    runs-on: ubuntu-latest
${PERMISSIONS}
    steps:
      - uses: ${CHECKOUT}
        with:
          persist-credentials: false
${steps.join('\n')}
          command: \${{ inputs.command || 'record' }}
          reason: \${{ inputs.reason }}
          # A red push or daily run makes GitHub alert someone. A pull request gets the comment.
          fail-on-degradation: \${{ github.event_name == 'push' || github.event_name == 'schedule' }}
`;
}

function dailyText(title: string, workflow: string): string {
  return `name: ${scalar(`${title}, daily`)}

# In a file of its own: after 60 days without activity GitHub disables a workflow that has a schedule, for every trigger.
on:
  schedule:
    - cron: '17 5 * * *'

permissions: {}

jobs:
  quality:
${PERMISSIONS}
    uses: ./${workflow}
`;
}
