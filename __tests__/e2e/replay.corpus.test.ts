// Forty consecutive green commits of a real project.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { testId } from '../../src/engine/model/results.js';
import { readReports } from '../../src/reports/read.js';
import { Project } from '../support/project.js';
import { judgePair } from '../support/verdicts.js';

const FOLDER = join(process.env.QUALITY_RATCHET_CORPUS, 'replay/ufo');
const COMMITS = readdirSync(FOLDER).sort();

test('replaying them through the CLI gives at most 1 error and no warning', async () => {
  const project = new Project();
  const levels = [];
  for (const commit of COMMITS) {
    const [tests, coverage] = ['junit.xml', 'coverage-summary.json'].map((file) =>
      join(FOLDER, commit, file),
    );
    const { json } = await project.json(['record', '--tests', tests, '--coverage', coverage]);
    expect(json.current.tests.passed).toBeGreaterThan(300);
    levels.push(...json.findings.map(({ level }) => level));
    if (json.findings.length > 0)
      console.log(
        commit,
        json.findings.map(({ level, message }) => `${level}: ${message}`),
      );
    if (json.status === 'degraded') await project.cli(['accept', '--reason', 'It was merged.']);
  }
  expect(COMMITS).toHaveLength(40);
  expect(levels.filter((level) => level === 'error').length).toBeLessThanOrEqual(1);
  expect(levels.filter((level) => level === 'warning')).toEqual([]);
});

describe.each(COMMITS.map((commit, index) => [commit, index]))('at %s', (commit, index) => {
  test('each planted fault is caught and named, and a rename or a move is no error', async () => {
    const { tests } = await readReports([join(FOLDER, commit, 'junit.xml')], { root: FOLDER, cwd: FOLDER });
    const errors = (before, after) =>
      judgePair(structuredClone(before), after).findings.filter(
        ({ level, tests }) => level === 'error' && tests.length > 0,
      );
    const passing = tests.filter(({ outcome }) => outcome === 'passed');

    for (let step = 0; step < 12; step++) {
      const victim = passing[(index * 13 + step * 37) % passing.length];
      const edited = (fields) =>
        tests.map((result) => (result === victim ? { ...result, ...fields } : result));
      const inFile = (result) => result.suite === victim.suite;
      const named = (rule, ...results) => [{ rule, tests: results.map(testId) }];

      expect(errors(tests, edited({ outcome: 'failed' }))).toMatchObject(named('test-broken', victim));
      expect(errors(tests, edited({ outcome: 'skipped' }))).toMatchObject(named('test-skipped', victim));
      for (const name of [`${victim.name} (renamed)`, 'quite another thing']) {
        expect(errors(tests, edited({ name, outcome: 'failed' }))).toMatchObject(
          named('test-broken', { ...victim, name }),
        );
        expect(errors(tests, edited({ name }))).toEqual([]);
      }
      expect(
        errors(
          tests,
          tests.filter((result) => !inFile(result)),
        ),
      ).toMatchObject(named('tests-removed', ...tests.filter(inFile)));
      expect(
        errors(
          tests,
          tests.map((result) => (inFile(result) ? { ...result, suite: 'moved.test.ts' } : result)),
        ),
      ).toEqual([]);

      const unrelated = {
        suite: tests.find((result) => !inFile(result)).suite,
        name: 'is brand new',
        outcome: 'passed',
      };
      const swapped = [...tests.filter((result) => result !== victim), unrelated];
      expect(errors(edited({ outcome: 'failed' }), swapped)).toMatchObject(named('tests-removed', victim));
    }
  });
});
