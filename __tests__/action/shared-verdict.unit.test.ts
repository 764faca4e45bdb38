import { expect, it } from 'vitest';
import { encodeSharedVerdict } from '../../src/action/shared-verdict.js';
import { emptyVerdict } from '../../src/engine/verdict/judge.js';

it('fits in the 8 MB that is read back, with 100 projects that each have long failures', () => {
  const long = 'x'.repeat(2000);
  const evidence = Array(100).fill({ label: 'a test', message: long, expected: long, actual: long });
  const finding = { rule: 'test-broken', tests: Array(200).fill('a test'), evidence, evidence_count: 200 };
  const verdict = { ...emptyVerdict('default'), findings: Array(100).fill(finding) };
  const bytes = encodeSharedVerdict({ pull_request: 1, checkpoints: 1, verdict }).get('verdict.json');
  expect(bytes.length).toBeLessThan(8 * 2 ** 20);
  expect(JSON.parse(bytes).verdict.findings).toHaveLength(100);
});
