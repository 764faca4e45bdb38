import type { Supervision } from '../processes/launch.js';

/** A project that lies in a folder: the user's own, or a scratch copy of it. */
export interface Site {
  /** The repository's root, which paths in the results are relative to. */
  root: string;
  /** The project's folder: where its commands run and a plan's globs start. */
  dir: string;
  scratch?: Scratch;
}

/** What running in a scratch copy takes. */
export interface Scratch {
  /** The root that it is a copy of. */
  originalRoot: string;
  /** Folders that commands may write to: one for reports, and one for caches. */
  support: string;
  caches: string;
  env: Record<string, string>;
  sandbox: Supervision['sandbox'];
}
