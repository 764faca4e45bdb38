// Short stories after bugs that users of similar tools reported, each played through the bundled CLI.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const folder = join(process.env.QUALITY_RATCHET_CORPUS, 'cases');
const names = readdirSync(folder).filter((name) => name.endsWith('.json'));

test.each(names)('%s', async (name) => {
  const { steps, expect: wanted } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const project = Project.inGit({ '.gitignore': 'out/\n' });
  let last;
  for (const { files, commit, args } of steps) {
    if (commit) project.commit(files);
    else project.write(files);
    last = await project.json(['record', ...args]);
  }

  const { findings } = last.json;
  expect(findings.map(({ rule, level }) => `${rule}:${level}`)).toEqual(
    expect.arrayContaining(wanted.fired ?? []),
  );
  expect(findings.filter(({ rule }) => wanted.silent?.includes(rule))).toEqual([]);
  expect(last.code).toBe(wanted.code ?? 0);
  const current = Object.entries(wanted.current ?? {}).map(([key, value]) => [`current.${key}`, value]);
  for (const [path, value] of [...current, ...Object.entries(wanted.path ?? {})])
    expect(last.json).toHaveProperty(path, typeof value === 'number' ? expect.closeTo(value, 2) : value);
});
