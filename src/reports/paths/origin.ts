import { realpathSync } from 'node:fs';
import { posix } from 'node:path';
import type { Tree } from './tree.js';

export interface Place {
  /** The repository's root, or `cwd` outside git. */
  root: string;
  /** Where the tests ran. */
  cwd: string;
  /** For reading many projects' reports with one listing of the repository. */
  tree?: Tree;
}

/** What a report's own place says about where its paths start. Folders are relative to the root, which is ''. */
export interface Origin {
  tree: Tree;
  /** Folders that the tool may have run in, likeliest first. */
  bases: string[];
  /** The package that the report belongs to. */
  home: string;
  /** The report's folder, whose names may echo a package's, as in `artifacts/coverage-api`. */
  hint: string;
}

const MANIFEST =
  /^(?:package\.json|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Cargo\.toml|composer\.json|Gemfile|.+\.[cf]sproj)$/;
const WORKSPACE_MEMBER = /(?:^|\/)(?:packages|apps|libs|services|crates|modules)\/(?:@[^/]+\/)?[^/@][^/]*$/;

/** Follows links, as git does for the root. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

export function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

export function isAbsolute(path: string): boolean {
  return /^(?:[A-Za-z]:)?\//.test(path);
}

export function joined(folder: string, path: string): string {
  if (!folder) return path;
  return path.startsWith('.') || !path ? posix.join(folder, path).replace(/^\.$/, '') : `${folder}/${path}`;
}

/** `path` relative to `root`, if it lies within. Both are absolute and have forward slashes. */
export function within(root: string, path: string): string | undefined {
  const prefix = root.endsWith('/') ? root : `${root}/`;
  const start = `${path}/`.slice(0, prefix.length);
  const same = prefix.startsWith('/') ? start === prefix : start.toLowerCase() === prefix.toLowerCase();
  return same ? path.slice(prefix.length) : undefined;
}

function upFrom(folder: string | undefined): string[] {
  const names = folder ? folder.split('/') : [];
  return names.map((_, index) => names.slice(0, names.length - index).join('/'));
}

export function originOf(report: string, cwd: string, tree: Tree): Origin {
  const root = withSlashes(tree.root);
  const ranIn = within(root, withSlashes(cwd)) ?? '';
  const reportFolder = posix.dirname(withSlashes(report));
  const folder = within(root, reportFolder);
  const around = upFrom(folder);
  const below = around.filter((each) => !ranIn || each.startsWith(`${ranIn}/`));
  const isPackage = (each: string): boolean =>
    WORKSPACE_MEMBER.test(each) || [...tree.namesIn(each)].some((name) => MANIFEST.test(name));
  return {
    tree,
    bases: [...new Set([...below, ...upFrom(ranIn), '', ...around])],
    home: below.find(isPackage) ?? ranIn,
    hint: folder ?? reportFolder,
  };
}
