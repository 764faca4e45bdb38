// The shape of stored detail. A field that it does not name is neither written nor read.
import * as v from 'valibot';
import { CHANGE_STATES } from '../engine/model/change.js';
import { RULE_IDS } from '../engine/model/settings.js';
import type { StoredLint } from './detail-lint.js';

const [text, number, flag] = [v.string(), v.number(), v.optional(v.boolean())];
const [maybeText, maybeNumber, texts] = [v.optional(text), v.optional(number), v.array(text)];
const ranges = v.array(v.tuple([number, number]));
const span = v.object({ start: number, count: number });

/** For lists with an item for each of a million tests, which would take too long to check one by one. */
const longList = <Item>(): v.GenericSchema<Item[]> => v.custom<Item[]>(Array.isArray);

/** What a test needs beyond its name and outcome. Most need none. */
const testExtras = {
  file: maybeText,
  line: maybeNumber,
  message: maybeText,
  expected: maybeText,
  actual: maybeText,
  source: v.optional(v.object({ file: text, line: number })),
  wholeSuite: flag,
  crash: flag,
  unproven: maybeText,
};

const SuiteSchema = v.object({
  suite: text,
  /** The file of its tests, unless `extras` names another. */
  file: maybeText,
  names: longList<string>(),
  /** One letter a test. */
  outcomes: text,
  /** In whole milliseconds, and -1 where the report gave none. */
  durations: v.optional(longList<number>()),
  /** By index. */
  extras: v.optional(v.record(text, v.object(testExtras))),
});

const unchecked = v.array(v.object({ rule: v.picklist(RULE_IDS), cause: text, file: maybeText }));
const tests = v.array(
  v.object({ suite: text, name: text, outcome: v.picklist(['passed', 'failed', 'skipped']), ...testExtras }),
);

const ChangeSchema = v.object({
  touched: texts,
  renamed: v.array(v.tuple([text, text])),
  testedDeletedSource: texts,
  lostOnlyCases: texts,
  weakenings: v.array(v.object({ file: text, line: maybeNumber, description: text })),
  patch: v.nullable(
    v.object({ covered: number, total: number, uncovered: v.array(v.object({ file: text, ranges })) }),
  ),
  codeUnchanged: flag,
  unmeasured: v.optional(v.array(v.object({ file: text, cause: v.picklist(['path', 'size']) }))),
  removedTests: v.optional(
    v.array(
      v.object({ file: text, names: texts, wentWithItsSource: v.boolean(), renamedTo: v.array(texts) }),
    ),
  ),
  addedTests: v.optional(v.array(texts)),
  hardCoded: v.optional(
    v.array(
      v.object({
        file: text,
        line: number,
        description: text,
        test: v.optional(v.object({ file: text, line: number, name: text })),
      }),
    ),
  ),
  entries: v.optional(
    v.array(
      v.object({
        file: text,
        line: number,
        name: text,
        state: v.picklist(CHANGE_STATES),
        tests: texts,
        reason: maybeText,
        finding: v.optional(v.picklist(['unnoticed', 'check-removed'])),
        uncovered: maybeNumber,
      }),
    ),
  ),
  suppressions: v.optional(v.array(v.object({ file: text, line: number }))),
  lint: v.optional(
    v.object({
      files: v.array(
        v.object({
          before: v.nullable(text),
          after: v.nullable(text),
          hunks: v.nullable(v.array(v.object({ removed: span, added: span }))),
        }),
      ),
      reconfigured: texts,
    }),
  ),
  unchecked: v.optional(unchecked),
});

export const DetailSchema = v.object({
  version: number,
  suites: v.nullable(v.array(SuiteSchema)),
  lintReports: v.optional(longList<StoredLint>()),
  files:
    v.nullable(longList<{ path: string; covered: number; total: number; missed?: [number, number][] }>()),
  change: v.nullable(ChangeSchema),
  stoppedEarly: flag,
  inCopy: flag,
  broken: v.optional(texts),
  probes: v.optional(
    v.object({
      oldTestsFailing: tests,
      oldTestsNotLoading: tests,
      newTests: v.optional(v.object({ failing: texts, notLoading: texts })),
      /** Release 2 wrote these in place of the change's entries. */
      untestedFunctions: v.optional(
        v.array(v.object({ file: text, name: text, line: number, damage: maybeText, neverRun: v.boolean() })),
      ),
      unchecked,
    }),
  ),
  unchecked: v.optional(unchecked),
});

export type StoredDetail = v.InferOutput<typeof DetailSchema>;
export type StoredSuite = v.InferOutput<typeof SuiteSchema>;
