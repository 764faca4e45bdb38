/** A project that lies in a folder. */
export interface FolderSite {
  /** The repository's root, which paths in the results are relative to. */
  root: string;
  /** The project's folder: where its commands run and a plan's globs start. */
  dir: string;
  /** What commands need in their environment to use this folder's code, as in a scratch copy. */
  env?: Record<string, string>;
  /** For a scratch copy: the root that it is a copy of. */
  original?: string;
  /** What the person should know about any measurement of it. */
  notices?: string[];
}

/** What is measured. With a `revision` or an `overlay`, that happens in a scratch copy. */
export interface Site extends FolderSite {
  /** A commit or a tree, in place of the working tree. */
  revision?: string;
  /** Files laid over it, by their path from the root. `null` takes one away. */
  overlay?: Record<string, string | Uint8Array | null>;
}
