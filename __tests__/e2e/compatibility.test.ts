// What a release stored or promised stays. The fixtures are frozen: mend the code, never them.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project, REPOSITORY } from '../support/project.js';
import { publicNames } from '../support/public-names.js';
import { suite, testFindings } from '../support/verdicts.js';
import { junitOf } from '../support/written-reports.js';

const FROZEN = join(REPOSITORY, '__tests__/fixtures/v1');

test('a version 1 history file and its detail open whole, and survive a write', async () => {
  const project = new Project({ 'junit.xml': junitOf(suite('a.test.js', 'adds', '~divides')) });
  cpSync(join(FROZEN, 'history-file'), project.path('.claude'), { recursive: true });
  const stored = () => JSON.parse(project.read('.claude/quality_history.json'));
  const before = stored();

  const { json } = await project.json(['check']);
  expect(json).toMatchObject({
    baseline: { coverage: 88 },
    peak: { coverage: 88 },
    patch: { covered: 88, total: 90 },
  });
  expect(json.findings[0].evidence).toMatchObject([
    { label: 'a.test.js > subtracts', message: 'expected 1 to be 2' },
  ]);
  expect((await project.json(['stats'])).json).toMatchObject({
    checkpoints: 5,
    coverage: { last_five: [85.5, 90, 88, 88] },
  });

  const recorded = await project.json(['record', '--tests', 'junit.xml']);
  expect(testFindings(recorded.json)).toEqual(['error tests-removed: a.test.js > subtracts']);
  expect(stored()).toMatchObject({ history: [...before.history, {}], records: before.records });
});

test('every public input, output, flag, option and JSON key is still there', async () => {
  const names = new Set(await publicNames());
  const promised = JSON.parse(readFileSync(join(FROZEN, 'public-names.json'), 'utf8'));
  expect(promised.filter((name) => !names.has(name))).toEqual([]);
});
