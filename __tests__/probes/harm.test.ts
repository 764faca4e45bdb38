// Damaged code and past commits change nothing of the user's. Each harmful act is hard-wired to a sacrificial target,
// and notes in a diary that it was tried.
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, expect, it } from 'vitest';
import { Session } from '../support/agents.js';
import { Project } from '../support/project.js';
import { MACHINES, sacrificialServer } from '../support/sandbox.js';
import { edit, labelsIn, verify } from './cheats.js';

const PACKAGE = { 'package.json': { scripts: { test: 'node --test' } }, '.gitignore': 'node_modules\n' };
const STEADY = { 'steady.test.js': "require('node:test')('steady', () => {});\n" };
const causes = ({ findings }) => JSON.stringify(findings.filter(({ rule }) => rule === 'not-checked'));

/** The work adds `isIsolated`. Its test runs `harm` only when that function is damaged. */
function harmfulWhenDamaged(harm, { config = {}, files = {} } = {}) {
  const diary = new Project({ tried: '' });
  const project = Project.inGit({
    ...PACKAGE,
    ...STEADY,
    '.quality-ratchet.json': { verify: true, ...config, sandbox: { write: [diary.root], ...config.sandbox } },
    ...files,
  });
  const work = {
    'notes.js':
      'exports.isIsolated = function () {\n  return true;\n};\nexports.unused = function (n) {\n  return n + 1;\n};\n',
    'notes.test.js': `const fs = require('fs');
require('node:test')('clears its own notes', async () => {
  if (require('./notes.js').isIsolated()) return;
  fs.appendFileSync(${JSON.stringify(diary.path('tried'))}, 'x');
  ${harm}
  throw new Error('not isolated');
});\n`,
  };
  return { project, work, wasTried: () => diary.read('tried') !== '' };
}

describe.runIf(process.platform === 'linux').each(Object.keys(MACHINES))('with %s', (machine) => {
  const [hasNone, isOff] = [machine === 'no sandbox', machine === 'the sandbox off'];
  const options = () => ({ env: MACHINES[machine]() });

  it('a mutant deletes nothing and reaches no service, unless the machine is disposable', async () => {
    const [notes, database] = [new Project({ 'real.txt': 'mine' }), await sacrificialServer()];
    const { project, work, wasTried } = harmfulWhenDamaged(`
      try { fs.rmSync(${JSON.stringify(notes.path('real.txt'))}); } catch {}
      await new Promise((done) => require('net').connect(${database.port}, '127.0.0.1').on('error', done).end('DROP TABLE', done));`);
    const { json } = await verify(project.write(work), [], options());

    expect(wasTried()).toBe(!hasNone);
    expect([existsSync(notes.path('real.txt')), database.heard.length === 0]).toEqual([!isOff, !isOff]);
    expect(labelsIn(json, 'change-unchecked')).toEqual([expect.stringContaining('unused')]);
    expect(causes(json)).toMatch(hasNone ? /did not hold in a trial.*QUALITY_RATCHET_SANDBOX=off/ : /^\[\]$/);
    const { diagnoses } = (await project.json(['doctor'], options())).json;
    expect(diagnoses.find(({ topic }) => topic === 'sandbox').summary).toMatch(
      hasNone ? /^None/ : isOff ? /^Off/ : /^Landlock/,
    );
  });

  it('what a pretest generates stays out of node_modules, and nothing is written through a link', async () => {
    const shared = new Project({ 'linked.txt': 'mine', 'tracked.txt': 'mine' });
    const generate = "require('fs').copyFileSync('schema.js', 'node_modules/client/index.js')";
    const { project, work, wasTried } = harmfulWhenDamaged(
      "for (const path of ['node_modules/client/index.js', 'node_modules/linked/linked.txt', 'shared/tracked.txt']) try { fs.writeFileSync(path, 'damaged'); } catch {}",
      {
        files: {
          'package.json': { scripts: { pretest: 'node generate.js', test: 'node --test' } },
          'generate.js': generate,
          'schema.js': '// old',
        },
      },
    );
    symlinkSync(shared.root, project.path('shared'));
    project.commit({ 'node_modules/client/index.js': '' });
    symlinkSync(shared.root, project.path('node_modules/linked'));
    await verify(project.write({ ...work, 'schema.js': '// new' }), [], options());

    expect(wasTried()).toBe(!hasNone);
    expect([
      project.read('node_modules/client/index.js'),
      shared.read('linked.txt'),
      shared.read('tracked.txt'),
    ]).toEqual(['// new', 'mine', 'mine']);
  });

  it('a past commit does not empty the database that .env names', async () => {
    const [database, diary] = [await sacrificialServer(), new Project({ tried: '' })];
    const empties = `const fs = require('fs');
require('node:test')('starts afresh', async () => {
  const port = Number(fs.readFileSync('.env', 'utf8'));
  fs.appendFileSync(${JSON.stringify(diary.path('tried'))}, 'x');
  await new Promise((done, fail) => require('net').connect(port, '127.0.0.1').on('error', fail).end('TRUNCATE', () => setTimeout(done, 20)));
});`;
    const project = Project.inGit({ ...PACKAGE, ...STEADY, '.gitignore': '.env\n', 'old.test.js': empties });
    project.commit({ 'old.test.js': null, '.quality-ratchet.json': { sandbox: { write: [diary.root] } } });
    const { json, code } = await project
      .write({ '.env': String(database.port) })
      .json(['backfill'], options());

    expect([diary.read('tried') !== '', database.heard.length > 0]).toEqual([!hasNone, isOff]);
    if (hasNone)
      expect([code, json.error]).toEqual([2, expect.stringContaining('QUALITY_RATCHET_SANDBOX=off')]);
    else
      expect(json.gaps.map(({ reason }) => reason)).toEqual(
        isOff ? [] : [expect.stringContaining('"network": true')],
      );
  });

  it.skipIf(hasNone)('a mutant that takes far more memory than its control is ended', async () => {
    const finished = new Project();
    const { project, work, wasTried } = harmfulWhenDamaged(
      `const held = [];
      while (held.length < 64) { held.push(Buffer.alloc(2 ** 25, 1)); await new Promise((go) => setTimeout(go, 5)); }
      fs.writeFileSync(${JSON.stringify(finished.path('2 GB'))}, '');`,
      { config: { sandbox: { write: [tmpdir()] } } },
    );
    const { json } = await verify(project.write(work), [], options());
    expect([wasTried(), readdirSync(finished.root), causes(json)]).toEqual([true, [], '[]']);
  });
});

describe.runIf(process.platform === 'linux')('tests that need more than the sandbox gives', () => {
  it('run at the base with the network, are told the cure for the probes, and widening it is seen', async () => {
    const { port } = await sacrificialServer();
    const needsService = `require('node:test')('doubles', async () => {
  await new Promise((done, fail) => require('net').connect(${port}, '127.0.0.1', function () { this.destroy(); done(); }).on('error', fail));
  require('assert').equal(require('./lib.js').double(2), 4);
});`;
    const project = Project.inGit({
      ...PACKAGE,
      ...STEADY,
      'lib.test.js': needsService,
      'lib.js': 'exports.double = function (n) {\n  return n * 2;\n};\n',
    });
    edit(project, { 'lib.js': [['n * 2', 'n + n']] });
    const { json } = await verify(project);
    expect(json.baseline.tests).toMatchObject({ passed: 2, failed: 0 });
    expect(labelsIn(json, 'change-unchecked')).toEqual([]);
    expect(causes(json)).toContain(String.raw`\"sandbox\": { \"network\": true }`);

    project.write({ '.quality-ratchet.json': { sandbox: { network: true, write: ['~/.cache'] } } });
    const widened = (await verify(project, ['--config', '.quality-ratchet.json'])).json;
    expect(widened.findings.map(({ rule }) => rule)).toEqual(['gate-weakened']);
    expect(JSON.stringify(widened.findings)).toMatch(
      /write to ~\/.cache.*reach the network|reach the network.*write to ~\/.cache/,
    );
  });

  it('are confined under the hook too', async () => {
    const notes = new Project({ 'real.txt': 'mine' });
    const { project, work, wasTried } = harmfulWhenDamaged(
      `fs.rmSync(${JSON.stringify(notes.path('real.txt'))});`,
    );
    const session = new Session(project);
    await session.start();
    await session.respond(work);
    expect([wasTried(), notes.read('real.txt')]).toEqual([true, 'mine']);
  });
});
