import { deepStrictEqual } from 'node:assert';
import { CLI, type Contender, program } from './measure.js';

export function floor(file: string): Contender {
  return { label: 'floor: Node reads the bytes', args: [program('floor.cjs'), file] };
}

export function peer(name: 'junit2json' | 'lcov-parse', file: string): Contender {
  return { label: name, args: [program(`${name}.mjs`), file] };
}

/** `answer` is the file's counts of tests, or of lines. */
export function inspect(file: string, answer: object): Contender {
  return {
    label: 'inspect',
    args: [CLI, 'inspect', '--json', file],
    verify(stdout) {
      const { tests, coverage } = JSON.parse(stdout);
      deepStrictEqual(tests ?? coverage.lines, answer);
    },
  };
}
