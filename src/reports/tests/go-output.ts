import type { TestResult } from '../../engine/model/results.js';
import { describeFailure } from './failure.js';

const FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |# \S+(?: \[.*\])?$|(?:FAIL|PASS)$).*\n?/gm;

/** Describes a failure by what a Go test or build printed, without the lines that `go test` adds. */
export function goFailure(test: TestResult, output: string): void {
  const account = output.replaceAll('\r\n', '\n').replace(FRAMING, '');
  const [message = '', trace = ''] = account.split(/^goroutine \d+ .*/m);
  const { file, line } = test;
  describeFailure(test, message, trace);
  // Of a panic's trace only the source is wanted: the test is placed by its declaration.
  Object.assign(test, { file, line });
}
