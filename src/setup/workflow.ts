import { join } from 'node:path';
import { repositoryPath, type Workspace } from '../pipeline/workspace.js';
import { DEFAULT_NAME } from '../engine/checkpoint.js';
import { defaultBranch } from '../git/revisions.js';
import { planEdit, type Edit } from './edit.js';
import { REPORTS, type Recipe } from './recipes.js';

export const PLACEHOLDER = 'OWNER/quality-ratchet@v1';

/** A workflow that is already there is the project's: only its placeholder is filled in. */
export async function planWorkflow(workspace: Workspace, recipe: Recipe, uses = PLACEHOLDER): Promise<Edit> {
  const folder = repositoryPath(workspace, workspace.dir);
  const name = workspace.name === DEFAULT_NAME ? folder : workspace.name;
  const file = ['quality-ratchet', ...(name.match(/\w+/g) ?? [])].join('-');
  const branch = await mainBranch(workspace);
  return planEdit(join(workspace.root, '.github', 'workflows', `${file}.yml`), (before) =>
    before === null
      ? workflowText({ recipe, uses, branch, folder, name })
      : before.replace(`uses: ${PLACEHOLDER}`, () => `uses: ${uses}`),
  );
}

async function mainBranch({ root, repository }: Workspace): Promise<string> {
  return (await defaultBranch(root))?.name ?? repository?.branch ?? 'main';
}

/** A YAML scalar that is only ever text. */
function scalar(text: string): string {
  const plain = /^[a-z.][\w./-]*$/i.test(text) && !/^(true|false|null|y(es)?|no?|on|off)$/i.test(text);
  return plain ? text : JSON.stringify(text.replaceAll('${{', "${{ '${{' }}"));
}

function workflowText(parts: {
  recipe: Recipe;
  uses: string;
  branch: string;
  folder: string;
  name: string;
}): string {
  const { recipe, uses, branch, folder, name } = parts;
  const inputs = (values: Record<string, string | undefined>): string[] =>
    Object.entries(values).flatMap(([key, value]) => (value ? `          ${key}: ${scalar(value)}` : []));
  const runStep = (title: string, lines: string[]): string[] => [
    `      - name: ${title}`,
    ...(folder ? [`        working-directory: ${scalar(folder)}`] : []),
    '        shell: bash',
    '        run: |',
    ...lines.map((line) => `          ${line}`),
  ];
  const steps = [
    ...(recipe.toolchain
      ? [`      - uses: ${recipe.toolchain.uses}`, '        with:', ...inputs(recipe.toolchain.with)]
      : []),
    ...(recipe.install.length > 0 ? runStep('Install', recipe.install) : []),
    ...runStep('Test', [...(recipe.reports ? [`mkdir -p ${REPORTS}`] : []), ...recipe.test]),
  ];

  return `name: ${scalar(name ? `Quality of ${name}` : 'Quality')}

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [${scalar(branch)}]
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:
    inputs:
      command:
        description: What to do
        type: choice
        options: [record, check, stats, accept, reset]
        default: record
      reason:
        description: Why, for accept
        type: string

permissions: {}

jobs:
  quality:
    runs-on: ubuntu-latest
    permissions:
      contents: read # the checkout and the diff
      actions: read # the history in earlier runs' artifacts
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
${steps.join('\n')}
      - name: Judge
        if: \${{ !cancelled() }} # after failing tests too
        uses: ${uses}
        with:
${[...inputs({ ...recipe.reports, 'working-directory': folder, name }), "          command: ${{ inputs.command || 'record' }}"].join('\n')}
          reason: \${{ inputs.reason }}
          # A red push or daily run makes GitHub alert someone. A pull request gets the comment.
          fail-on-degradation: \${{ github.event_name == 'push' || github.event_name == 'schedule' }}
`;
}
