import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE } from './bundle.js';
import { REPOSITORY, run, scratchFolder } from './project.js';

/** Puts the action in the project as `./ratchet`, and returns a function that runs its workflows for a push. */
export function actIn(project, github) {
  cpSync(join(REPOSITORY, 'action.yml'), project.path('ratchet/action.yml'));
  cpSync(join(BUNDLE, 'dist/action'), project.path('ratchet/dist/action'), { recursive: true });
  project.git('remote', 'add', 'origin', `${github.state.serverUrl}/acme/widgets`);
  const home = scratchFolder('ratchet-act-');
  let runId = 0;

  return (variables = {}) => {
    // The API cannot list act's cache, so the token is one that may not ask.
    const { token } = github.job(github.push(), { checkout: false, permissions: { contents: 'read' } });
    const all = {
      GITHUB_API_URL: github.state.url,
      GITHUB_SERVER_URL: github.state.serverUrl,
      GITHUB_REPOSITORY: 'acme/widgets',
      GITHUB_RUN_ID: ++runId,
      ...variables,
    };
    const flags = [
      ...'push -P ubuntu-latest=-self-hosted --container-daemon-socket - --action-offline-mode'.split(' '),
      ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ...['-s', `GITHUB_TOKEN=${token}`],
      ...Object.entries(all).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ];
    const env = { ACT_DISABLE_VERSION_CHECK: '1', XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
    return run('act', flags, { cwd: project.root, env });
  };
}
