import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { GitHub } from '../../support/github/index.js';
import { Project, REPOSITORY, run, scratchFolder } from '../../support/project.js';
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
  for (const path of ['action.yml', 'dist/action']) {
    cpSync(join(REPOSITORY, path), project.path(`ratchet/${path}`), { recursive: true });
  }
  project.git('init', '--quiet');
  project.git('remote', 'add', 'origin', `${github.state.serverUrl}/acme/widgets`);
  const home = scratchFolder('ratchet-act-');

  const act = async (runId, coverage) => {
    project.commit(reports(coverage));
    // The API cannot list act's cache, so the token is one that may not ask.
    const { token } = github.job(github.push(), { checkout: false, permissions: { contents: 'read' } });
    const variables = {
      GITHUB_API_URL: github.state.url,
      GITHUB_SERVER_URL: github.state.serverUrl,
      GITHUB_REPOSITORY: 'acme/widgets',
      GITHUB_RUN_ID: runId,
    };
    const flags = [
      ...[
        'push',
        '-P',
        'ubuntu-latest=-self-hosted',
        '--container-daemon-socket',
        '-',
        '--action-offline-mode',
      ],
      ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ...['-s', `GITHUB_TOKEN=${token}`],
      ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ];
    const env = { ACT_DISABLE_VERSION_CHECK: '1', XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
    const { code, stdout, stderr } = await run('act', flags, { cwd: project.root, env });
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  };

  expect(await act(1, 90)).toContain('seen no-baseline 1');
  expect(await act(2, 70)).toContain('seen degraded 2');
});
