// All that is known of one language and its tools. Each has a folder here, and a row in table.ts.
// Only the first four members are needed; the rest make it work better.
import type { FileDiff } from '../engine/model/diff.js';
import type { Action } from '../engine/model/plan.js';
import type { TestResult } from '../engine/model/results.js';
import type { Launch, Supervision } from '../processes/launch.js';
import type { Runner, Session } from './runner.js';
import type { WorkspaceKind } from './workspace.js';

export interface Ecosystem {
  id: string;
  /** The names of the files that make a folder a project. */
  manifests: string[];
  /** Matches the paths of its source files. */
  source: RegExp;
  /** The first whose `open` gives a session runs the tests. */
  runners: Runner[];

  // Finding and running the tests.
  workspace?: WorkspaceKind;
  /** At a workspace's root: how its packages are tested, if the root leaves that to them. */
  packageSuites?(dir: string): Promise<PackageSuites | null>;
  scripts?: Scripts;
  /** Where the project's own tools are installed, so that a check can call them by name. */
  toolFolders?(supervision: Supervision): string[] | Promise<string[]>;
  /** Variables for a test command in which no runner is recognised. */
  commandEnv?(supervision: Supervision): Promise<Variables>;
  /** What results rest on besides the project's files. When it changes, remembered results are dropped. */
  installed?: {
    variables: string[];
    programs: string[];
    /** Anything that changes with the packages that these folders use. It starts no process. */
    packages?(cwds: string[], env: NodeJS.ProcessEnv): unknown;
  };

  // Scratch copies.
  /** An interpreter can find a module outside the copy. A compiler works on the folder that it is started in. */
  isInterpreted?: boolean;
  /** The files that say which packages a revision needs. */
  dependencyLists?: DependencyList[];
  /** How to install what a copy's lock file asks for, given the lists that differ. Empty without a lock file. */
  installs?(differing: string[], copy: CopyPlaces): Install[];
  /** Makes a copy use its own code and caches. Returns the variables that this takes. */
  prepareCopy?(
    copy: CopyPlaces,
    purpose: CopyPurpose,
    supervision: Supervision,
  ): Variables | Promise<Variables>;
  /** Folders of a copy that may outlast a run, since their tool tells for itself what is out of date. */
  keptBetweenRuns?(copy: CopyPlaces): string[];
  /** The name of a package that was installed from the project's own files, and so does not follow a copy's. */
  installedFromProject?(copy: CopyPlaces, supervision: Supervision): Promise<string | undefined>;

  // The probes.
  /** Matches what its tools print for code that does not compile. */
  compileError?: RegExp;
  /** Matches what a runner prints of an error that no test caught, and that its report leaves out. */
  unhandledError?: RegExp;
  /** Matches the failure of a test that calls what is gone. A first group is the name, if the message has it. */
  missingName?: RegExp[];
  /** The files that configure its runners. */
  runnerSettings?: RunnerSettings[];
  /** Where a file's tests are run as one with others, as in a Go package: the path to select for them. */
  unitOf?(path: string): string;
  /** The modules that a source file imports, as paths with no extension. A relative one starts with a dot. */
  importsIn?(text: string): string[];
  /** Matches source that may run code out of coverage's sight, as in another process. Without it, any source may. */
  startsProcess?: RegExp;
  /** The names of the tests that fail whenever this one does. */
  parentsOf?(test: TestResult): string[];
  /** For a changed file that holds tests among other things: its text with the old tests. */
  withOldTests?(file: FileDiff): string | undefined;
  /** Where one old test that no longer compiles stops others: takes it out of the lines that `linesOf` gives. */
  takeOutRejected?(
    failure: TestResult,
    output: string,
    linesOf: (name: string) => OldTestFile | undefined,
  ): Repair;

  // `init`.
  /** The linters that a project already has: name -> a command whose output can be ratcheted. */
  linters?(dir: string): Record<string, string> | Promise<Record<string, string>>;
  /** Whether a check is known to read no source file, so that it can only pass. */
  readsNoSource?(command: string, dir: string): Promise<boolean>;
  /** The command that builds what the tests need, if they do not build it themselves. `run` is the project's. */
  neededBuild?(dir: string, run: string | undefined): Promise<string | undefined>;
  /** What a workflow sets up for these folders of a project, and for the checks that will run. */
  toolchain?(
    project: ProjectPlace,
    folders: string[],
    checks: string[],
  ): Toolchain | undefined | Promise<Toolchain | undefined>;
}

export type Variables = Record<string, string>;

export interface ProjectPlace {
  root: string;
  dir: string;
}

export interface PackageSuites {
  /** Folders are from the workspace's, and the root's own share has none. */
  suites: (Action & { name: string; folder?: string })[];
  /** No script says that these are all the tests, so the root may have another ecosystem's too. */
  isImplied?: boolean;
}

/** Named commands in a project's manifest, as in package.json. */
export interface Scripts {
  /** `null` in a folder without such a manifest. */
  namesIn(dir: string): Promise<string[] | null>;
  /** Matches a line that only runs the script `test`. */
  testCall: RegExp;
  open(cwd: string, script: string, how: ScriptUse): Promise<Session | null>;
}

export interface ScriptUse {
  runsTests: boolean;
  /** Leaves out what it hands over to a workspace's packages. */
  withoutHandOver: boolean;
  withoutLinters: boolean;
}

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
export interface CopyPlaces extends ProjectPlace {
  original: ProjectPlace;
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

export interface RunnerSettings {
  /** Matches its name. */
  file: RegExp;
  /** For a file that configures other things too: the part that is the runner's. */
  part?: (text: string) => string;
  /** The new file with only that part put back. Without it, the whole old file comes back. */
  withOldPart?: (text: string, old: string) => string;
}

export interface OldTestFile {
  path: string;
  lines: string[];
}

export interface Repair {
  isMended: boolean;
  /** The tests that were taken out. */
  leftOut: TestResult[];
}

export interface Toolchain {
  /** By commit, since a tag can be moved. Left out where the runner's own version will do. */
  action?: { uses: string; with: Record<string, string> };
  install: string[];
}
