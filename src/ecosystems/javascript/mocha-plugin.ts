/**
 * A module for Mocha's `--require` that chooses the test files and writes Jest's JSON. Flags and a reporter would not
 * do: files on the command line only add to `spec`, one file that does not load ends the run with no report, and the
 * tests behind a failed hook are never reported, so they would read as removed.
 */
export function mochaPlugin(settings: { report: string; only?: string[]; failFast: boolean }): string {
  return `const settings = ${JSON.stringify(settings)};${SOURCE}`;
}

const SOURCE = String.raw`
const { existsSync, readFileSync, realpathSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { resolve } = require('node:path');

const real = (file) => (existsSync(file) ? realpathSync(file) : resolve(file));
const exported = createRequire(real(process.argv[1]))('mocha');
const Mocha = exported.default || exported;
const { run, loadFilesAsync } = Mocha.prototype;
const { emit } = Mocha.Runner.prototype;

const DECLARES_TESTS = /^\s*(describe|context|suite|it|specify|test)(\.\w+)?\s*\(/m;
const DECLARES_ROOT_HOOKS = /^(before|after|beforeEach|afterEach|setup|teardown|suiteSetup|suiteTeardown)\s*\(/m;
const chosen = settings.only && new Set(settings.only.map(real));
const isChosen = (file) => !chosen || !file || chosen.has(real(file));

// Tests may make instances of their own, which are left alone.
let main;
let mainRunner;
const unloaded = new Map();
const results = new Map();
const fileFailures = new Map();

function isMain(mocha) {
  if (main) return mocha === main;
  main = mocha;
  mocha.options.bail = settings.failFast;
  mocha.bail(settings.failFast);
  if (chosen) {
    mocha.options.failZero = false;
    mocha.files = mocha.files.filter((file) => isChosen(file) || setsUp(file));
  }
  return true;
}

// Mocha loads all files into one process, so the chosen tests may rest on another file.
function setsUp(file) {
  if ([].concat(main.options.file || []).map(real).includes(real(file))) return true;
  const text = readFileSync(file, 'utf8');
  return !DECLARES_TESTS.test(text) || DECLARES_ROOT_HOOKS.test(text);
}

Mocha.prototype.loadFilesAsync = async function (...args) {
  if (!this.isWorker && !isMain(this)) return loadFilesAsync.apply(this, args);
  const { files } = this;
  for (const file of files) {
    this.files = [file];
    try {
      await loadFilesAsync.apply(this, args);
    } catch (thrown) {
      const error = Object.assign(thrown instanceof Error ? thrown : new Error(String(thrown)), { unloadedFile: file });
      // A worker of a parallel run has one file, and hands the error to the main process.
      if (this.isWorker) throw error;
      unloaded.set(file, error);
      // An error inside a group leaves it open, and the next file's tests would land in it.
      this.ui(this.options.ui);
    }
  }
  this.files = files;
};

Mocha.prototype.run = function (...args) {
  if (!this.isWorker && isMain(this)) {
    const stays = ({ file }) => isChosen(file) && !unloaded.has(file);
    for (const list of ['suites', 'tests', '_onlySuites', '_onlyTests'])
      this.suite[list] = (this.suite[list] || []).filter(stays);
  }
  return run.apply(this, args);
};

Mocha.Runner.prototype.emit = function (event, subject, error) {
  if (main && !mainRunner && event === 'start') mainRunner = this;
  if (this !== mainRunner) return emit.apply(this, arguments);
  if (event === 'pass') record(subject, 'passed');
  if (event === 'pending') record(subject, 'pending');
  if (event === 'fail') recordFailure(subject, error);
  if (event === 'end') write();
  const heard = emit.apply(this, arguments);
  // As failures, these reach the project's reporter and the exit code.
  if (event === 'start')
    for (const [file, cause] of unloaded) this.fail(Object.assign(new Mocha.Test(file, () => {}), { parent: main.suite }), cause);
  return heard;
};

// A retry runs a copy of the test.
const originalOf = (test) => (test.retriedTest && test.retriedTest()) || test;

function record(test, status, message) {
  if (test.type !== 'test') return;
  const titles = test.titlePath();
  const result = {
    ancestorTitles: titles.slice(0, -1),
    title: test.title,
    status,
    failureMessages: message ? [message] : [],
    duration: test.duration,
    invocations: test.currentRetry() + 1,
  };
  results.set(originalOf(test), { file: test.file, result });
}

function recordFailure(subject, error) {
  const [message, stack] = [String(error.message), String(error.stack || '')];
  const text = stack.includes(message) ? stack : message + '\n' + stack;
  if (error.unloadedFile) return void fileFailures.set(error.unloadedFile, text);
  if (subject.type === 'test') return record(subject, 'failed', text);
  const before = results.size;
  if (subject.type === 'hook' && subject.parent.eachTest) {
    const { grep, invert } = main.options;
    subject.parent.eachTest((test) => {
      const isLeftOut = grep && test.fullTitle().search(grep) < 0 !== Boolean(invert);
      if (!isLeftOut && !results.has(originalOf(test))) record(test, test.isPending() ? 'pending' : 'failed', text);
    });
  }
  const isTold = [...results.values()].slice(before).some(({ result }) => result.status === 'failed');
  if (!isTold) fileFailures.set(subject.file || main.files[0], subject.title + ': ' + text);
}

function write() {
  const files = new Map();
  const entryOf = (name = main.files[0]) =>
    files.get(name) || files.set(name, { name, status: 'passed', message: '', assertionResults: [] }).get(name);
  for (const { file, result } of results.values()) entryOf(file).assertionResults.push(result);
  for (const [file, text] of fileFailures)
    Object.assign(entryOf(file), { status: 'failed', message: 'Test suite failed to run\n' + text });
  const report = {
    numTotalTestSuites: files.size,
    numTotalTests: results.size,
    // An uncaught error can make Mocha give up.
    wasInterrupted: !settings.failFast && mainRunner.failures > 0 && results.size < mainRunner.total,
    testResults: [...files.values()],
  };
  writeFileSync(settings.report, JSON.stringify(report));
}
`;
