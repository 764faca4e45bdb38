import type { TestResult } from '../../engine/results.js';
import { describeFailure } from './case.js';

const FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |# \S+(?: \[.*\])?$|(?:FAIL|PASS)$).*\n?/gm;

/** Describes a failure by what a Go test or build printed, without the lines that `go test` adds. */
export function goFailure(test: TestResult, output: string): void {
  describeFailure(test, output.replaceAll('\r\n', '\n').replace(FRAMING, ''), '');
}
