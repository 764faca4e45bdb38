// Detail as it is stored: gzipped JSON, with each suite's tests in columns, named by its content's hash.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { groupBy } from '../base/group.js';
import type { ChangeEntry } from '../engine/model/change.js';
import type { Detail } from '../engine/model/detail.js';
import type { Outcome, TestResult } from '../engine/model/results.js';
import { loadLint, storeLint } from './detail-lint.js';
import { DetailSchema, type StoredDetail, type StoredSuite } from './detail-schema.js';

const DETAIL_VERSION = 1;
const MOST_BYTES = 500 * 2 ** 20;
const OUTCOMES: Record<string, Outcome> = { p: 'passed', f: 'failed', s: 'skipped' };

export interface EncodedDetail {
  key: string;
  bytes: Buffer;
}

export function encodeDetail({ tests, lint, ...rest }: Detail): EncodedDetail {
  const suites =
    tests && [...groupBy(tests, ({ suite }) => suite)].map(([suite, members]) => storeSuite(suite, members));
  const stored: StoredDetail = {
    version: DETAIL_VERSION,
    suites,
    lintReports: lint?.map(storeLint),
    ...rest,
  };
  // The lowest level is several times quicker than the default, and names compress well anyway.
  const bytes = gzipSync(JSON.stringify(v.parse(DetailSchema, stored)), { level: 1 });
  return { key: detailKey(bytes), bytes };
}

export function detailKey(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}

/** `null` for bytes that are damaged, or from a newer release: the verdict then says that detail is missing. */
export function decodeDetail(bytes: Uint8Array): Detail | null {
  try {
    const text = gunzipSync(bytes, { maxOutputLength: MOST_BYTES }).toString();
    const { version, suites, lintReports, ...rest } = v.parse(DetailSchema, JSON.parse(text));
    if (version !== DETAIL_VERSION) return null;
    const lint = lintReports && { lint: lintReports.map(loadLint) };
    return { tests: suites && suites.flatMap(loadSuite), ...lint, ...withEntries(rest) };
  } catch {
    return null;
  }
}

/** Turns the untested functions that release 2 stored into entries. */
function withEntries<Stored extends Pick<StoredDetail, 'change' | 'probes'>>(stored: Stored): Stored {
  const { change, probes } = stored;
  if (!change || !probes?.untestedFunctions) return stored;
  const entries = probes.untestedFunctions.map(({ damage, neverRun, ...place }): ChangeEntry => ({
    ...place,
    state: neverRun ? 'not-run' : 'run-only',
    tests: [],
    reason: neverRun
      ? 'No test runs its changed lines.'
      : `The tests still pass after ${damage ?? 'damaging it'}.`,
    finding: 'unnoticed',
  }));
  return { ...stored, change: { ...change, entries }, probes: { ...probes, untestedFunctions: undefined } };
}

/** A passing test's line is not kept: findings point at this run's tests, not at the baseline's. */
function storeSuite(suite: string, tests: TestResult[]): StoredSuite {
  const stored: StoredSuite = {
    suite,
    file: tests[0]?.file,
    names: tests.map(({ name }) => name),
    outcomes: tests.map(({ outcome }) => outcome.charAt(0)).join(''),
  };
  if (tests.some(({ duration }) => duration !== undefined))
    stored.durations = tests.map(({ duration = -1 }) => Math.round(duration));
  tests.forEach((test, index) => {
    const file = test.file === stored.file ? undefined : test.file;
    if (test.outcome === 'passed' && !file) return;
    const { line, message, expected, actual, source, wholeSuite, crash, unproven } = test;
    if ((file ?? line ?? message ?? wholeSuite ?? unproven) !== undefined)
      (stored.extras ??= {})[index] = {
        file,
        line,
        message,
        expected,
        actual,
        source,
        wholeSuite,
        crash,
        unproven,
      };
  });
  return stored;
}

function loadSuite({ suite, file, names, outcomes, durations, extras }: StoredSuite): TestResult[] {
  return names.map((name, index) => {
    const outcome = OUTCOMES[outcomes.charAt(index)] ?? 'failed';
    const duration = durations?.[index] === -1 ? undefined : durations?.[index];
    const test = { suite, name, outcome, file, duration };
    return extras?.[index] ? { ...test, ...extras[index] } : test;
  });
}
