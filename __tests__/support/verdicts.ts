// Shorthand for feeding the engine.
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { summaryOf } from '../../src/engine/series/run-summary.js';
import { judge } from '../../src/engine/verdict/judge.js';

let serial = 0;

export function point(fields = {}) {
  serial++;
  const timestamp = new Date(Date.UTC(2026, 0, 1, 0, serial)).toISOString();
  return {
    id: `point-${serial}`,
    timestamp,
    responseCount: null,
    test_pass_rate: null,
    coverage: null,
    ...fields,
  };
}

/** A checkpoint with coverage counts. */
export function covering(covered, total, unit = 'lines') {
  return point({ coverage: (covered * 100) / total, coverageCounts: { covered, total, unit } });
}

/** A checkpoint with test counts. */
export function counting(passed, failed, fields = {}) {
  return point({
    test_pass_rate: (passed * 100) / (passed + failed),
    tests: { passed, failed, skipped: 0 },
    ...fields,
  });
}

/** `'name'` passes, `'!name'` fails and `'~name'` is skipped. A bare `'!'` or `'~'` stands for the whole file. */
export function suite(file, ...specs) {
  return specs.map((spec) => {
    const outcome = { '!': 'failed', '~': 'skipped' }[spec[0]] ?? 'passed';
    const name = spec.replace(/^[!~]/, '');
    return {
      suite: file,
      name,
      outcome,
      ...(/\.\w{2,3}$/.test(file) && { file }),
      ...(!name && { wholeSuite: true }),
    };
  });
}

export function changed(fields = {}) {
  return {
    touched: [],
    renamed: [],
    testedDeletedSource: [],
    lostOnlyCases: [],
    weakenings: [],
    patch: null,
    ...fields,
  };
}

export function snapshot({ tests = null, files = null, change = null, lintReports: lint, ...fields } = {}) {
  const figures = summaryOf({ tests, lint, coverage: null, sources: [], notices: [] });
  return { checkpoint: point({ ...figures, ...fields }), detail: { tests, files, change, lint } };
}

/** Judges the last of `checkpoints` against the one before it. Numbers stand for coverage. */
export function judgeSeries(values, { settings, marks = [], ...standard } = {}) {
  const checkpoints = values.map((value) => (typeof value === 'number' ? point({ coverage: value }) : value));
  const [baseline, current] = [checkpoints.at(-2), checkpoints.at(-1)].map(
    (checkpoint) => checkpoint && { checkpoint, detail: null },
  );
  const series = { checkpoints: checkpoints.slice(0, -1), marks };
  return judge(current, baseline ?? null, {
    series,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    ...standard,
  });
}

/** `before` and `after` are what `snapshot` takes, or just the tests. */
export function judgePair(before, after, { settings, earlier = [], ...standard } = {}) {
  const [baseline, current] = [before, after].map((run) =>
    snapshot(Array.isArray(run) ? { tests: run } : run),
  );
  const series = { checkpoints: [...earlier, baseline.checkpoint], marks: [] };
  return judge(current, baseline, { series, settings: { ...DEFAULT_SETTINGS, ...settings }, ...standard });
}

export const findingsOf = (verdict, rule) => verdict.findings.filter((finding) => finding.rule === rule);

export const levelsOf = (verdict, rule) => findingsOf(verdict, rule).map(({ level }) => level);

/** The findings about tests, as "level rule: tests". */
export function testFindings(verdict) {
  return verdict.findings
    .filter(({ tests }) => tests.length > 0)
    .map(({ level, rule, tests }) => `${level} ${rule}: ${tests.join(', ')}`);
}
