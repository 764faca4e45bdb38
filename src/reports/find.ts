import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';
import type { ReportSource } from '../engine/model/results.js';
import { discover } from './discover.js';
import { withSlashes } from './paths/origin.js';

type SourceKind = ReportSource['kind'];

export interface Wanted {
  cwd: string;
  /** Paths or globs. Left out, reports of that kind are looked for in the usual places. */
  tests?: string[];
  coverage?: string[];
  /** Never looked for. */
  lint?: string[];
}

export interface Found {
  /** Absolute and sorted. */
  files: string[];
  lint: string[];
  /** The patterns that matched nothing. */
  unmatched: string[];
}

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

async function match(pattern: string, cwd: string, kind: SourceKind): Promise<string[]> {
  for (const literal of new Set([pattern, withSlashes(pattern)])) {
    const path = resolve(cwd, literal);
    const stat = statOf(path);
    if (!stat) continue;
    if (!stat.isDirectory()) return [path];
    return kind === 'lint' ? match('**/*', path, kind) : discover(path, [kind], 'anywhere');
  }
  // The folders before the first wildcard are taken as they are, brackets and all.
  const [, start = '', rest = ''] = /^([^*?]*\/)?(.*)$/s.exec(withSlashes(pattern)) ?? [];
  const literalStart = statOf(resolve(cwd, start)) !== undefined;
  const found = await glob(literalStart ? rest : start + rest, {
    cwd: literalStart ? resolve(cwd, start) : cwd,
    absolute: true,
    dot: true,
    expandDirectories: false,
    ignore: ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**'])],
  });
  return found.map((path) => resolve(path));
}

/** The files that each pattern names. One that starts with `!` takes files away, and a folder stands for the reports in it. */
async function matchAll(patterns: string[], cwd: string, kind: SourceKind): Promise<[string, string[]][]> {
  const matches = await Promise.all(
    patterns.map(async (pattern): Promise<[string, string[]]> => [
      pattern,
      await match(pattern.replace(/^!/, ''), cwd, kind),
    ]),
  );
  const excluded = new Set(matches.flatMap(([pattern, files]) => (pattern.startsWith('!') ? files : [])));
  return matches
    .filter(([pattern]) => !pattern.startsWith('!'))
    .map(([pattern, files]) => [pattern, files.filter((file) => !excluded.has(file))]);
}

export async function findReports(wanted: Wanted): Promise<Found> {
  const { cwd } = wanted;
  const unmatched: string[] = [];
  const named = async (kind: SourceKind): Promise<string[]> =>
    (await matchAll(wanted[kind] ?? [], cwd, kind)).flatMap(([pattern, matched]) => {
      if (matched.length === 0) unmatched.push(pattern);
      return matched;
    });
  const sorted = (paths: string[]): string[] => [...new Set(paths)].sort();

  const unnamed = (['tests', 'coverage'] as const).filter((kind) => !wanted[kind]);
  const discovered = unnamed.length > 0 ? await discover(cwd, unnamed, 'usual') : [];
  const files = [...(await named('tests')), ...(await named('coverage'))];
  const lint = sorted(await named('lint'));
  // An empty lint report may have a name that marks it as a report of tests.
  return { files: sorted([...discovered.filter((path) => !lint.includes(path)), ...files]), lint, unmatched };
}
