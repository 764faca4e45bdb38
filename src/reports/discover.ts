// Finds reports that nobody named: by their place and name first, then by their content.
import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { unmodifiedAmong } from '../git/files.js';
import { endsTooSoon, openReport } from './parse.js';
import type { Report } from './report.js';
import { textOf } from './syntax/text.js';

type ReportKind = Report['kind'];

const EXTENSIONS = 'xml,json,jsonl,ndjson,info,lcov,dat,out,cov,coverprofile,txt,tap,trx';

const OTHER_PEOPLES_FOLDERS = [
  ...[
    '.git',
    '.hg',
    '.claude',
    'node_modules',
    'bower_components',
    '.yarn',
    '.pnpm-store',
    '.cache',
    '.next',
    '.nx',
    '.turbo',
  ],
  ...[
    '.venv',
    'venv',
    '.tox',
    '.nox',
    'site-packages',
    '__pycache__',
    '.mypy_cache',
    '.gradle',
    '.m2',
    '.cargo',
    '.stryker-tmp',
  ],
  ...['vendor', 'third_party', 'third-party', 'Pods', '.nyc_output', 'lcov-report', 'htmlcov'],
  ...['fixtures', '__fixtures__', 'testdata', 'test-classes', '__snapshots__', 'resources'],
];

/** Names that tools give their reports. Such a file is a report even when it is empty or stops too soon to tell. */
const REPORT_NAMES: Record<ReportKind, RegExp> = {
  tests:
    /^(?:.*junit.*\.xml|TEST-.+\.xml|test-?(?:results?|report)\.(?:xml|json)|\.report\.json|ctrf-report\.json|.+\.trx)$/i,
  coverage:
    /^(?:lcov\.info|.+\.lcov|cover(?:age)?\.out|coverage(?:-final|-summary)?\.(?:xml|json)|.*(?:cobertura|clover|jacoco).*\.xml|\.resultset\.json)$/i,
};

const LIKELY_PATH =
  /test|spec|junit|[xn]unit|report|result|cov|clover|jacoco|cobertura|ctrf|jest|mocha|\.(?:tap|trx|out)$/i;
// A saved console log may quote TAP or Go events; it is not the run's report.
const TEXT_REPORT = /(?:^|\/)cover[^/]*\.txt$/;
// Committed reports are samples or stale, unless they lie where a tool writes its own.
const OUTPUT_PLACE = /^(?:(?:coverage|reports?|test-results|test-reports)\/)?[^/]+$/;

function kindOf(path: string): ReportKind | undefined {
  const pieces = textOf(path);
  try {
    const { head, format } = openReport(pieces);
    if (format || (head.trim() && !endsTooSoon(head))) return format?.kind;
    const name = path.replace(/.*[\\/]/, '');
    return (['tests', 'coverage'] as const).find((kind) => REPORT_NAMES[kind].test(name));
  } catch {
    // Nobody asked for this file, and it cannot be opened.
    return undefined;
  } finally {
    pieces.return();
  }
}

/** Whether a path lies in a virtualenv of any name, or in another repository or worktree. */
function inForeignTree(folder: string, path: string): boolean {
  const parent = posix.dirname(path);
  if (parent === '.') return false;
  return (
    ['pyvenv.cfg', 'conda-meta', '.git'].some((sign) => existsSync(join(folder, parent, sign))) ||
    inForeignTree(folder, parent)
  );
}

/** The reports under `folder`. `usual` looks only at likely names, and leaves out what is committed or someone else's. */
export async function discover(
  folder: string,
  kinds: readonly ReportKind[],
  where: 'usual' | 'anywhere',
): Promise<string[]> {
  const skipped = where === 'usual' ? OTHER_PEOPLES_FOLDERS : ['.git', 'node_modules'];
  let paths = await glob(`**/*.{${EXTENSIONS}}`, {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    ignore: `**/{${skipped.join()}}/**`,
  });
  paths = paths.filter((path) => !path.endsWith('.txt') || TEXT_REPORT.test(path));
  if (where === 'usual') {
    const likely = paths.filter((path) => LIKELY_PATH.test(path) && !inForeignTree(folder, path));
    const samples = await unmodifiedAmong(
      folder,
      likely.filter((path) => !OUTPUT_PLACE.test(path)),
    );
    paths = likely.filter((path) => !samples.has(path));
  }
  return paths
    .map((path) => resolve(folder, path))
    .filter((path) => kinds.some((kind) => kind === kindOf(path)));
}
