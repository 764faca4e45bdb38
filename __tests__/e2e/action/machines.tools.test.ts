// The action beside the tools of other people's jobs.
import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { describe, it } from 'vitest';
import { GitHub } from '../../support/github/index.js';
import { installed } from '../../support/installed.js';
import { broken, shop } from '../../support/fronts.js';
import { Project } from '../../support/project.js';
import { rulesOf } from './scenario.js';

const pathWith = (folder) => installed(folder) + delimiter + process.env.PATH;

/** A pull request that breaks a test. Its base has no checkpoint, so it has to be fetched and measured. */
async function jobOf({ onTestFinished }, files, work) {
  const github = await GitHub.start(files);
  onTestFinished(() => github.stop());
  return github.job(github.updatePull(github.openPull(), work));
}

describe.concurrent('the action', () => {
  // Only root can give files away.
  it.runIf(process.getuid?.() === 0).for(['2.30.2', '2.37.3'])(
    "reads another user's checkout with git %s, and leaves the settings of git alone",
    async (version, context) => {
      const { expect } = context;
      const job = await jobOf(context, shop('app/'), broken('app/'));
      execFileSync('chown', ['-R', '1001', job.workspace.root]);
      const home = new Project({ '.gitconfig': '' });
      const PATH = pathWith(`git-${version}/bin`);
      job.options.env = { PATH, HOME: home.root, GIT_CONFIG_GLOBAL: undefined };
      const result = await job.action({ run: 'auto', 'working-directory': 'app' });
      expect(result.verdict.notices).toEqual([expect.stringContaining('measured in a scratch copy')]);
      expect(rulesOf(result)).toContain('test-broken');
      expect(home.read('.gitconfig')).toBe('');
    },
  );

  it("starts Yarn without the registry's token, which only the install of the base's packages gets", async (context) => {
    const { expect } = context;
    const manifest = (version) => ({
      packageManager: 'yarn@1.22.22',
      scripts: { test: 'node --test' },
      dependencies: { '@acme/private': version },
    });
    const files = {
      ...shop(),
      'package.json': manifest('1'),
      '.npmrc': '//localhost/:_authToken=${NODE_AUTH_TOKEN}\n',
      '.quality-ratchet.json': {
        run: 'yarn --silent test --test-reporter=tap > tap.out',
        tests: 'tap.out',
        setup: 'echo "install got ${#NODE_AUTH_TOKEN}"',
        checks: { spy: 'echo "check got ${#NODE_AUTH_TOKEN}"' },
      },
      '.gitignore': '*.out\n',
    };
    const job = await jobOf(context, files, { ...broken(), 'package.json': manifest('2') });
    job.options.env = { PATH: pathWith('yarn-1.22.22/node_modules/.bin'), NODE_AUTH_TOKEN: job.token };
    const result = await job.action({ run: 'auto' });
    expect(rulesOf(result), result.log).toContain('test-broken');
    expect(new Set(result.log.match(/\w+ got \d+/g))).toEqual(
      new Set(['check got 0', `install got ${job.token.length}`]),
    );
    expect(result.log).toContain('NODE_AUTH_TOKEN is empty for tests and checks');
  });
});
