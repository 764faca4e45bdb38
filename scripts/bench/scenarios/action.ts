// The whole action on a pull request, against the tests' stand-in for GitHub, whose own time is not counted.
import { match, ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GitHub } from '../../../__tests__/support/github/index.js';
import { cleanEnv, removeScratchFolders, REPOSITORY } from '../../../__tests__/support/project.js';
import { unpackRelease } from '../../releases.js';
import { writeJunit, writeLcov } from '../big-reports.js';
import type { Contender, Scenario } from '../measure.js';

interface PullRequest extends Pick<Contender, 'label' | 'maxRatio'> {
  actionFolder?: string;
  /** The base's files, and what the pull request changes. */
  files: Record<string, string>;
  change: Record<string, string>;
  reports: Record<string, Buffer>;
  inputs?: Record<string, string>;
}

const servers: GitHub[] = [];

function finish(): void {
  for (const github of servers.splice(0)) github.stop();
  removeScratchFolders();
}

/** Each round is a further push to a pull request whose base is recorded, and whose comment is there. */
async function onPullRequest(pullRequest: PullRequest): Promise<Contender> {
  const { label, maxRatio, actionFolder = REPOSITORY, files, change, reports, inputs } = pullRequest;
  const github = await GitHub.start({ ...files, '.gitignore': 'junit.xml\ncoverage/\n' });
  servers.push(github);
  const options = { files: reports, actionFolder };
  await github.job(github.push(), options).action(inputs);
  const pull = github.openPull();
  await github.job(github.updatePull(pull, change), options).action(inputs);
  let job;
  return {
    label,
    maxRatio,
    args: [join(actionFolder, 'dist/action/index.js')],
    before() {
      job = github.job(github.updatePull(pull), options);
      // A runner keeps no compiled code from one job to the next.
      const env = cleanEnv({ ...job.prepareStep(inputs).env, NODE_COMPILE_CACHE: undefined });
      return { cwd: job.workspace.root, env };
    },
    verify() {
      match(job.temp.read('output'), /^status<<.*\n(ok|warning)$/m);
      ok(github.commentsOn(pull)[0].includes(`run=${job.run.id}.1`), 'The comment was not renewed.');
    },
  };
}

const SOURCE = 'src/area0/source0.ts';
const source = (first: number): string =>
  Array.from({ length: 360 }, (_, line) => `export const value${line} = ${line || first};\n`).join('');

function reportsOf(folder: string, tests: number): Record<string, Buffer> {
  writeJunit(join(folder, 'junit.xml'), { tests });
  writeLcov(join(folder, 'lcov.info'), 1);
  return {
    'junit.xml': readFileSync(join(folder, 'junit.xml')),
    'coverage/lcov.info': readFileSync(join(folder, 'lcov.info')),
  };
}

function againstRelease1(tests: number, maxRatio: number, rounds: number): Scenario {
  return {
    title: `The whole action on a pull request that changes a source file, with ${tests.toLocaleString('en')} tests`,
    rounds,
    async prepare(folder) {
      const project = {
        files: { [SOURCE]: source(0) },
        change: { [SOURCE]: source(1) },
        reports: reportsOf(folder, tests),
      };
      return [
        await onPullRequest({ ...project, label: 'release 1', actionFolder: unpackRelease(1, folder) }),
        await onPullRequest({ ...project, label: 'the action', maxRatio }),
      ];
    },
    finish,
  };
}

export const actionSmall = againstRelease1(100, 1.1, 11);
export const actionLarge = againstRelease1(100_000, 1.1, 5);

/** `count` packages that share 20,000 tests. The pull request changes a source file of the first. */
function packagesOf(folder: string, count: number): Pick<PullRequest, 'files' | 'change' | 'reports'> {
  const inPackage = <Content>(index: number, files: Record<string, Content>): [string, Content][] =>
    Object.entries(files).map(([path, content]) => [`packages/p${index}/${path}`, content]);
  const inEach = <Content>(files: Record<string, Content>): Record<string, Content> =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => inPackage(index, files)).flat());
  return {
    files: inEach({ [SOURCE]: source(0) }),
    change: Object.fromEntries(inPackage(0, { [SOURCE]: source(1) })),
    reports: inEach(reportsOf(folder, 20_000 / count)),
  };
}

export const actionProjects: Scenario = {
  title: 'The whole action on a pull request to a monorepo',
  rounds: 5,
  prepare: async (folder) => [
    await onPullRequest({
      ...packagesOf(folder, 1),
      label: 'one project of 20,000 tests',
      inputs: { 'working-directory': 'packages/p0' },
    }),
    await onPullRequest({
      ...packagesOf(folder, 100),
      label: '100 projects of 200',
      inputs: { projects: 'packages/*' },
      maxRatio: 2,
    }),
  ],
  finish,
};
