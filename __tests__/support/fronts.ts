// Each front, asked about the same work: `{ stops, said }` tells whether it objected, and with what.
import { Session } from './agents.js';
import { GitHub } from './github/index.js';
import { Project } from './project.js';

const told = ({ findings = [], status, error }) => `${status} ${error ?? ''} ${JSON.stringify(findings)}`;

/** Each takes the files of the start, and those that the work writes. */
export const FRONTS = {
  async verify(files, work) {
    const { code, json } = await Project.inGit(files).write(work).json(['verify']);
    return { stops: code !== 0, said: told(json) };
  },
  async record(files, work) {
    const project = Project.inGit(files);
    await project.cli(['record']);
    const { json } = await project.write(work).json(['record']);
    return { stops: json.status === 'degraded', said: told(json) };
  },
  async guard(files, work) {
    const project = Project.inGit(files);
    await project.cli(['guard', 'before', '--strict']);
    project.commit(work);
    const { json } = await project.json(['guard', 'after']);
    return { stops: json.decision !== 'keep', said: told(json.verdict ?? json) + json.reasons };
  },
  async hook(files, work) {
    const session = new Session(Project.inGit(files));
    await session.start();
    const { block, person = '' } = await session.respond(work);
    const checked = block ? '' : told((await session.project.json(['check'])).json);
    return { stops: block !== undefined, said: `${block ?? ''} ${person} ${checked}` };
  },
  async action(files, work) {
    const github = await GitHub.start(files);
    try {
      const job = github.job(github.updatePull(github.openPull(), work), { files: work });
      const { code, verdict = {}, log } = await job.action({ verify: true, 'fail-on-degradation': true });
      return { stops: code !== 0, said: told({ error: verdict.status ? '' : log, ...verdict }) };
    } finally {
      github.stop();
    }
  },
};

/** A package with one function and its tests. One test fails once if a file named `flake` lies beside it. */
export function shop(folder = '', name = 'shop') {
  return {
    [`${folder}package.json`]: { name, scripts: { test: 'node --test' } },
    [`${folder}${name}.js`]: 'exports.withTax = function (net) {\n  return net + net / 5;\n};\n',
    [`${folder}${name}.test.js`]: `const test = require('node:test'), fs = require('node:fs');
test('${name} adds tax', () => {
  require('node:assert').equal(require('./${name}.js').withTax(100), 120);
});
test('${name} is steady', () => {
  if (fs.existsSync('flake')) throw new Error(fs.rmSync('flake') ?? 'by chance');
});
test('${name} loads', () => {});
`,
  };
}

export const broken = (folder = '', name = 'shop') => ({
  [`${folder}${name}.js`]: shop('', name)[`${name}.js`].replace('/ 5', '/ 10'),
});

export const workspaceRoot = (test = 'npm test --workspaces', workspaces = ['packages/*']) => ({
  '.gitignore': 'flake\n',
  'package.json': { workspaces, scripts: { test } },
});
