// `go test -json`: one event a line, with plain lines from the compiler among them.
import type { TestResult } from '../../engine/model/results.js';
import { cutOff } from '../limits.js';
import type { Reader } from '../report.js';
import { jsonLines, string, type Fields } from '../syntax/json.js';
import { detached } from '../syntax/text.js';
import { addTest, asCrash, fromSeconds, newTest, wholeSuite } from './case.js';
import { goFailure } from './go-output.js';

const MAX_OUTPUT = 4096;
/** In a package's own output, as from `TestMain`. */
const CRASH = /^(?:panic: |fatal error: |WARNING: DATA RACE|goleak: )/m;
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped' } as const;

interface GoPackage {
  path: string;

  /** In the order in which they started, which is steady even when they run in parallel. */
  tests: Map<string, TestResult | undefined>;
  /** What each unfinished test has printed. The package's own output is under ''. */
  running: Map<string, string>;
  ended: boolean;
  failure?: string;
  crashed?: boolean;
}

class GoRun {
  readonly packages = new Map<string, GoPackage>();
  private readonly buildOutput = new Map<string, string>();
  private building = '';

  addEvent(event: Fields): void {
    const action = string(event.Action);
    if (action === 'build-output') append(this.buildOutput, string(event.ImportPath), string(event.Output));
    if (!action || action.startsWith('build-')) return;

    const owner = this.packageAt(string(event.Package));
    const name = string(event.Test);
    if (action === 'start' || action === 'run') owner.ended = false;
    if (action === 'run') startTest(owner, name);
    else if (action === 'output')
      append(owner.running, owner.running.has(name) ? name : '', string(event.Output));
    else if (action !== 'pass' && action !== 'fail' && action !== 'skip') return;
    else if (name) endTest(owner, name, OUTCOMES[action]).duration = fromSeconds(event.Elapsed);
    else this.endPackage(owner, action === 'fail', string(event.FailedBuild));
  }

  /** Before Go 1.24, a package that does not build is named only in plain text. */
  addPlainLine(line: string): void {
    const failed = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
    if (failed) this.endPackage(this.packageAt(detached(failed)), true, failed);
    else if (line.startsWith('# ')) this.building = line.split(' ')[1] ?? '';
    else append(this.buildOutput, this.building, `${line}\n`);
  }

  private packageAt(path: string): GoPackage {
    const found = this.packages.get(path) ?? { path, tests: new Map(), running: new Map(), ended: false };
    this.packages.set(path, found);
    return found;
  }

  private endPackage(owner: GoPackage, failed: boolean, build: string): void {
    owner.ended = true;
    const output = owner.running.get('') ?? '';
    if (failed) {
      const interrupted = [...owner.running.keys()].filter((name) => name && !name.startsWith('Benchmark'));
      owner.crashed = interrupted.length === 0 && CRASH.test(output) && !hasPanicked(owner);
      owner.failure ??= this.buildOutput.get(build || owner.path) ?? output;
      // A panic or a timeout ends the package with no verdict on the tests that were running.
      for (const name of interrupted) endTest(owner, name, 'failed');
    } else owner.failure = undefined;
    owner.running.clear();
  }
}

function hasPanicked({ tests }: GoPackage): boolean {
  return [...tests.values()].some((test) => CRASH.test(test?.message ?? ''));
}

function append(outputs: Map<string, string>, key: string, text: string): void {
  const before = outputs.get(key) ?? '';
  if (before.length < MAX_OUTPUT) outputs.set(key, before + text);
}

function startTest(owner: GoPackage, name: string): void {
  owner.running.set(name, '');
  owner.tests.set(name, owner.tests.get(name));
}

function endTest(owner: GoPackage, name: string, outcome: TestResult['outcome']): TestResult {
  const test = newTest(owner.path, name, outcome);
  const earlier = owner.tests.get(name);
  const retries = (earlier?.retries ?? 0) + (earlier?.outcome === 'failed' ? 1 : 0);
  if (retries > 0) test.retries = retries;
  if (outcome === 'failed') goFailure(test, owner.running.get(name) ?? '');
  owner.tests.set(name, test);
  owner.running.delete(name);
  return test;
}

export const read: Reader = (text) => {
  const run = new GoRun();
  for (const entry of jsonLines(text)) {
    if (typeof entry === 'string') run.addPlainLine(entry);
    else run.addEvent(entry);
  }

  const tests: TestResult[] = [];
  for (const { path, tests: own, ended, failure, crashed } of run.packages.values()) {
    if (!ended) throw cutOff(`package ${path} has no result`);
    for (const test of own.values()) if (test) addTest(tests, test);
    if (failure === undefined) continue;
    if (!crashed && [...own.values()].some((test) => test?.outcome === 'failed')) continue;
    const entry = addTest(tests, wholeSuite(path, 'failed'));
    goFailure(own.size > 0 ? asCrash(entry) : entry, failure);
  }
  if (run.packages.size === 0) throw cutOff('no package has a result');
  return { kind: 'tests', tests, goPackages: new Set(run.packages.keys()) };
};
