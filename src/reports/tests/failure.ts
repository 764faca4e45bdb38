// What is kept of a failure: the start of its message, its values, and where it happened.
import type { TestResult } from '../../engine/model/results.js';
import { detached, withoutColour } from '../syntax/text.js';
import { TEST_FILE } from './case.js';
import { valuesIn } from './values.js';

const MAX_MESSAGE = 500;
const MAX_SEARCHED = 2000;
const MAX_TRACE = 8192;

// From the colon on, in `name.ext:12` or `name.ext:line 12`.
const LINE_NUMBER = /:(?<=\.\w{1,7}:)(?:line )?(\d+)/g;
// What stack traces put before a path.
const BEFORE_PATH = /^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/;
const FOREIGN =
  /node_modules|-packages[\\/]|^node:|^<|[\\/]lib[\\/]python\d|[\\/](?:runtime|testing)[\\/]\w+\.go$/;
/** pytest goes from the test inwards, and ends with the place and the exception's name. */
const PYTHON_END = /(?:^|\n)([^\n:]+\.py):(\d+): \w+$/;
/** It only repeats the two values, and is noise on one line. */
const PYTEST_DIFF = /^((?:AssertionError: )?assert .*)\n\s*[-+] [^]*/;
const RUST_PANIC =
  /^thread .* panicked at (.+\.rs):(\d+):\d+:\n([^]*?)(?=\nstack backtrace:|\nnote: |$(?![^]))/m;

const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

const plain = (text: string): string => withoutColour(text).replaceAll('\r\n', '\n').trim();

export function describeFailure(test: TestResult, message: string, trace = message): void {
  const frames = plain(trace.slice(0, MAX_TRACE));
  // Rust's message says only where; the reason follows in the body.
  const [, panickedIn, panickedAt, reason] = (frames.includes('panicked') && RUST_PANIC.exec(frames)) || [];
  const text = reason ?? plain((message.trim() || trace).slice(0, MAX_TRACE));
  const start = text.slice(0, MAX_MESSAGE).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/, '');
  const values = valuesIn(text.slice(0, MAX_SEARCHED), frames);
  if (start) test.message = detached((values ? start.replace(PYTEST_DIFF, '$1') : start).trimEnd());
  Object.assign(test, values);

  if (panickedIn) test.source = { file: detached(panickedIn), line: Number(panickedAt) };
  else locate(test, frames);
  const [, file, line] = (frames.includes('.py:') && PYTHON_END.exec(plain(trace.slice(-300)))) || [];
  if (file)
    test.source =
      isOwn(test, file) || FOREIGN.test(file) ? undefined : { file: detached(file), line: Number(line) };
}

function isOwn({ file }: TestResult, path: string): boolean {
  return file ? baseName(path) === baseName(file) : TEST_FILE.test(path.slice(-80));
}

/** Finds the line of the test's own file that a trace points to, and the innermost frame of the project before it. */
function locate(test: TestResult, frames: string): void {
  let previous = '';
  for (const { 1: line, index } of frames.matchAll(LINE_NUMBER)) {
    const frame = frames.slice(frames.lastIndexOf('\n', index) + 1, index);
    const path = frame.replace(BEFORE_PATH, '').trim();
    // A recursion, or a class's own helpers, name one file again and again.
    if (path === previous || FOREIGN.test(path)) continue;
    previous = path;
    // A bare name, as Java and Go print it, is placed later by the test's class or package.
    const isBare = path === baseName(path);
    if (isOwn(test, path)) {
      if (!isBare) test.file ??= detached(path);
      test.line = Number(line);
      return;
    }
    if (!isBare) test.source ??= { file: detached(path), line: Number(line) };
  }
}

/** pytest ends its account with the exception, on lines that start with "E". */
export function pythonError(account: string): string {
  const errors = account.match(/^E {2,}.*/gm);
  return errors ? errors.map((line) => line.slice(1).trim()).join('\n') : account;
}
