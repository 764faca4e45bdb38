import { getHeapStatistics } from 'node:v8';
import { Refusal } from '../base/refusal.js';

const MAX_BYTES = 4e9;
const MAX_JSON_BYTES = 4e8;
const MAX_DEPTH = 200;
const MAX_PART = 1e8;
const MAX_TESTS = 5e6;
const MAX_FINDINGS = 2e6;

export function checkSize(bytes: number, json: boolean): void {
  if (json && bytes > MAX_JSON_BYTES)
    throw new Refusal('it is over 400 MB, the limit for a JSON report. Use JUnit XML or LCOV instead.');
  if (bytes > MAX_BYTES)
    throw new Refusal('it is over 4 GB, the limit for a report. Leave the output of tests out of it.');
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new Refusal('it nests more than 200 levels deep, which is the limit.');
}

/** For what has to be held whole: a line, or an XML tag with its text. */
export function checkPartLength(characters: number, part: string): void {
  if (characters > MAX_PART) throw new Refusal(`it has ${part} of over 100 MB, which is the limit.`);
}

/** Node cannot recover from a full heap, so this is asked before the memory is spent. */
export function checkMemory(bytes: number): void {
  if (bytes > getHeapStatistics().heap_size_limit / 2)
    throw new Refusal(
      "it is too large for Node's memory. Use JUnit XML or LCOV instead, or raise --max-old-space-size in NODE_OPTIONS.",
    );
}

export function checkTestCount(count: number): void {
  if (count > MAX_TESTS)
    throw new Refusal(
      'there are more than 5 million tests, the limit. Split them into series with a name each.',
    );
}

export function checkFindingCount(count: number): void {
  if (count > MAX_FINDINGS)
    throw new Refusal('it has more than 2 million findings, the limit. Leave generated code out of it.');
}

export function cutOff(sign: string): Refusal {
  return new Refusal(`it is truncated (${sign}). Let the tool that writes it finish, or run it again.`);
}
