// Real linters' reports before and after known changes, through the bundled CLI and real git.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { readCheckOutput } from '../../src/reports/lint/check-output.js';
import { Project } from '../support/project.js';

const folder = join(process.env.QUALITY_RATCHET_CORPUS, 'lint');
const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));

function record(project, { lang, state, report }) {
  for (const name of readdirSync(project.root))
    if (!name.startsWith('.')) rmSync(project.path(name), { recursive: true });
  cpSync(join(folder, lang, state), project.root, { recursive: true });
  project.commit();
  return project.json(['record', '--lint', `reports/${basename(report)}`]);
}

/** Most rows share their base with others, so each base is recorded once and copied. */
const bases = new Map();
async function recordedBase(row) {
  const key = `${row.lang} ${basename(row.report)}`;
  if (!bases.has(key)) {
    bases.set(key, Project.inGit({ '.gitignore': 'reports/\n.claude/\n' }));
    await record(bases.get(key), { ...row, state: 'base' });
  }
  const project = new Project();
  cpSync(bases.get(key).root, project.root, { recursive: true });
  return project;
}

test.each(manifest)('$report', async (row) => {
  const project = await recordedBase(row);
  const { status, current, findings } = (await record(project, row)).json;
  const evidenceOf = (rule) =>
    findings.filter((each) => each.rule === rule).flatMap(({ evidence }) => evidence);
  const added = evidenceOf('lint-added')
    .map(({ file, line }) => `${file}:${line}`)
    .sort();

  // As a check, the exit code and standard error are there too.
  const output = [row.report, `${row.report}.stderr`].map((name) => join(folder, name)).filter(existsSync);
  const check = {
    name: 'lint',
    command: row.command,
    exitCode: row.exit,
    output: output.map((path) => readFileSync(path)).join('\n'),
  };
  const asCheck = await readCheckOutput(check, { root: project.root, cwd: project.root });
  expect(asCheck.failure !== undefined).toBe(row.error ?? false);
  if (row.total !== null) expect(asCheck.findings).toHaveLength(row.total);

  if (row.error && row.judgement) return;
  if (row.error) {
    expect(status).not.toBe('ok');
    expect(evidenceOf('not-checked').map(({ label }) => label)).toContain('lint-added');
    expect(current.lint?.fixed ?? 0).toBe(0);
    if (row.partial) expect([current.lint.total, added]).toEqual([row.total, row.new_at]);
    return;
  }
  const answers = [{ total: row.total, added: row.new, fixed: row.fixed - (row.suppressed ?? 0) }];
  if (row.judgement) answers.push({ total: row.total, added: 0, fixed: 0 });
  expect(answers).toContainEqual(current.lint);
  expect([row.new_at, row.new_at_alt, row.judgement && []]).toContainEqual(added);
  expect(evidenceOf('lint-worse')).toHaveLength(row.worse ?? 0);
  expect(evidenceOf('gate-weakened').length > 0).toBe(Boolean(row.suppressed));
});
