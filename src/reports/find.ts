import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { discover } from './discover.js';
import { withSlashes } from './paths/origin.js';
import type { Report } from './report.js';

export interface Wanted {
  cwd: string;
  /** Paths or globs. Left out, reports of that kind are looked for in the usual places. */
  tests?: string[];
  coverage?: string[];
  /** In milliseconds since 1970. Older files are an earlier run's. */
  modifiedSince?: number;
}

export interface Found {
  /** Absolute and sorted. */
  files: string[];
  /** The patterns that matched nothing new enough. */
  unmatched: string[];
}

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

async function match(pattern: string, cwd: string, kinds: Report['kind'][]): Promise<string[]> {
  for (const literal of new Set([pattern, withSlashes(pattern)])) {
    const path = resolve(cwd, literal);
    const stat = statOf(path);
    if (stat) return stat.isDirectory() ? discover(path, kinds, 'anywhere') : [path];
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
async function matchAll(
  patterns: string[],
  cwd: string,
  kind: Report['kind'],
): Promise<[string, string[]][]> {
  const matches = await Promise.all(
    patterns.map(async (pattern): Promise<[string, string[]]> => [
      pattern,
      await match(pattern.replace(/^!/, ''), cwd, [kind]),
    ]),
  );
  const excluded = new Set(matches.flatMap(([pattern, files]) => (pattern.startsWith('!') ? files : [])));
  return matches
    .filter(([pattern]) => !pattern.startsWith('!'))
    .map(([pattern, files]) => [pattern, files.filter((file) => !excluded.has(file))]);
}

export async function findReports(wanted: Wanted): Promise<Found> {
  const { cwd, modifiedSince = -Infinity } = wanted;
  const isNew = (file: string): boolean => Number(statOf(file)?.mtimeMs) >= modifiedSince;
  const kinds = ['tests', 'coverage'] as const;

  const unnamed = kinds.filter((kind) => !wanted[kind]);
  const files = unnamed.length > 0 ? (await discover(cwd, unnamed, 'usual')).filter(isNew) : [];
  const unmatched: string[] = [];
  for (const kind of kinds) {
    for (const [pattern, matched] of await matchAll(wanted[kind] ?? [], cwd, kind)) {
      if (!matched.some(isNew)) unmatched.push(pattern);
      for (const file of matched.filter(isNew)) files.push(file);
    }
  }
  return { files: [...new Set(files)].sort(), unmatched };
}
