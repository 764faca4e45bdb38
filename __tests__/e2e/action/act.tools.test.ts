import { expect, it, onTestFinished } from 'vitest';
import { actIn } from '../../support/act.js';
import { GitHub } from '../../support/github/index.js';
import { Project } from '../../support/project.js';
import { reports, source } from './scenario.js';

const WORKFLOW = `on: push
jobs:
  quality:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: ratchet
        uses: ./ratchet
      - run: echo "seen \${{ steps.ratchet.outputs.status }} \${{ steps.ratchet.outputs.checkpoints }}"
`;

it("runs under act, where a second run finds the first one's history in act's cache", async () => {
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const project = new Project({ '.github/workflows/quality.yml': WORKFLOW, 'src/lib.js': source() });
  project.git('init', '--quiet');
  const push = actIn(project, github);

  const act = async (coverage) => {
    project.commit(reports(coverage));
    const { code, stdout, stderr } = await push();
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  };

  expect(await act(90)).toContain('seen no-baseline 1');
  expect(await act(70)).toContain('seen degraded 2');
});
