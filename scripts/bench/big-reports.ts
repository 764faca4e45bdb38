// Large reports that are the same every time. Each writer returns the right answer for its file.
import { closeSync, openSync, writeSync } from 'node:fs';

function writeParts(path: string, parts: Iterable<string>): void {
  const file = openSync(path, 'w');
  for (const part of parts) writeSync(file, part);
  closeSync(file);
}

/** Spreads 0, 1, 2... evenly and unpredictably over 0 to 99. */
function percentile(index: number): number {
  const mixed = Math.imul(index ^ (index >>> 7), 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) >>> 0) % 100;
}

const repeat = (count: number, part: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index)).join('');

export interface JunitShape {
  tests: number;
  /** The start of every name, to rename all tests at once. */
  verb?: string;
  /** Bytes of `system-out` for each test, where otherwise one in ten has a few lines. */
  outputBytes?: number;
}

/** Suites of 100 tests: 1% fail with a stack trace and 2% are skipped. */
export function writeJunit(path: string, { tests, verb = 'handles', outputBytes }: JunitShape) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const logLine = '2026-03-01T08:00:00Z DEBUG <pool> lease taken & returned\n';
  const output = `<system-out><![CDATA[${logLine.repeat((outputBytes ?? 250) / logLine.length)}]]></system-out>`;

  function body(index: number, owner: string): string {
    const draw = percentile(index);
    counts[draw < 1 ? 'failed' : draw < 3 ? 'skipped' : 'passed']++;
    if (draw < 1) {
      const trace = repeat(12, (depth) => `\tat ${owner}.call${depth}(Orders.java:${depth + 40})\n`);
      return `<failure message="wanted &lt;${index}&gt;" type="AssertionError">${trace}</failure>`;
    }
    if (draw < 3) return '<skipped message="needs a database"/>';
    return outputBytes || draw < 13 ? output : '';
  }

  function* parts() {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n';
    for (let first = 0; first < tests; first += 100) {
      const owner = `org.example.area${first % 37}.Orders${first / 100}Test`;
      yield `  <testsuite name="${owner}">\n`;
      for (let index = first; index < Math.min(first + 100, tests); index++) {
        const name = `${verb} order ${index % 100} when its coupon is &quot;code-${index}&quot; and totals it`;
        const start = `    <testcase classname="${owner}" name="${name}" time="0.0${percentile(index + 1)}"`;
        const inner = body(index, owner);
        yield inner ? `${start}>\n      ${inner}\n    </testcase>\n` : `${start}/>\n`;
      }
      yield '  </testsuite>\n';
    }
    yield '</testsuites>\n';
  }

  writeParts(path, parts());
  return counts;
}

/** Each source file has 360 lines, 85% of them hit, 20 functions and 60 branches. */
export function writeLcov(path: string, files: number) {
  const lines = { covered: 0, total: files * 360 };
  function* parts() {
    for (let file = 0; file < files; file++) {
      const before = lines.covered;
      const data = repeat(360, (line) => {
        const draw = percentile(file * 360 + line);
        if (draw < 85) lines.covered++;
        return `DA:${line + 1},${draw < 85 ? 1 + Math.floor(draw * 2.3) : 0}\n`;
      });
      const functions =
        repeat(20, (n) => `FN:${n * 18 + 1},op${n}\n`) + repeat(20, (n) => `FNDA:${n % 4},op${n}\n`);
      const branches = repeat(60, (n) => `BRDA:${(n >> 1) * 12 + 2},${n >> 1},${n % 2},${n % 3}\n`);
      yield `TN:\nSF:src/area${file % 50}/source${file}.ts\n${functions}FNF:20\nFNH:15\n${data}`;
      yield `LF:360\nLH:${lines.covered - before}\n${branches}BRF:60\nBRH:40\nend_of_record\n`;
    }
  }
  writeParts(path, parts());
  return lines;
}
