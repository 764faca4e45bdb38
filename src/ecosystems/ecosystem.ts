// All that is known of one language and its tools. Each has a folder here, and a row in table.ts.
import type { Launch, Supervision } from '../processes/launch.js';

export interface Ecosystem {
  id: string;
  /** The names of its source files. */
  source: RegExp;
  /** An interpreter can find a module outside the project. A compiler works on the folder that it is started in. */
  isInterpreted: boolean;
  /** Variables for a test command in which no runner is recognised. */
  commandEnv?(supervision: Supervision): Promise<Variables>;
  /** The files that say which packages a revision needs. */
  dependencyLists: DependencyList[];
  /** How to install what a copy's lock file asks for, given the lists that differ. Empty without a lock file. */
  installs(differing: string[], copy: CopyPlaces): Install[];
  /** Makes a copy use its own code and caches. Returns the variables that this takes. */
  prepareCopy(
    copy: CopyPlaces,
    purpose: CopyPurpose,
    supervision: Supervision,
  ): Variables | Promise<Variables>;
  /** The name of a package that was installed from the project's own files, and so does not follow a copy's. */
  installedFromProject?(copy: CopyPlaces, supervision: Supervision): Promise<string | undefined>;
}

export type Variables = Record<string, string>;

export interface DependencyList {
  /** Matches its path. */
  file: RegExp;
  /** Of a manifest, what names dependencies: its version and scripts change far more often. */
  part?: RegExp;
}

export interface Install extends Launch {
  cwd: string;
  /** The name of the folders below `cwd` that it fills. Today's are taken out first. */
  replaces?: string;
  /** Unlike `env`, these also apply to the tests that follow. */
  lastingEnv?: Variables;
}

/** A scratch copy, as an ecosystem sees it. Paths are absolute. */
export interface CopyPlaces {
  root: string;
  dir: string;
  original: { root: string; dir: string };
  /** For files that the copy needs beside the project's. */
  support: string;
  /** For caches that hold paths, and so must not be shared with the project or with another copy. */
  caches: string;
  /** For caches that go by content, which all copies share. */
  sharedCaches: string;
  /** The project's virtual environments, from its root. They are not copied. */
  environments: string[];
}

/** `build` and `setup`: the project's own command is to run, and may install packages. */
export type CopyPurpose = 'tests' | 'build' | 'setup';
