// A runner opens a session in a folder, and the session runs the tests there.
import type { TestResult } from '../engine/model/results.js';
import { launch, type Ending, type Launch, type Supervision } from '../processes/launch.js';
import { Resident } from '../processes/resident.js';

export interface Runner {
  /** Plans are stored with it, so it never changes. */
  id: string;
  /** As people know it, or those that it stands for. */
  name: string;
  /** `null` unless the folder's tests run with it. */
  open(cwd: string): Session | null | Promise<Session | null>;
  /** A session for a user's own line, such as `pytest -q`. `words` are its words, or none if it needs a shell. */
  recognise?(line: string, words: string[], cwd: string): Session | null | Promise<Session | null>;
}

export interface Session {
  /** The test tool, such as `vitest`. A plain command has none, and writes its reports wherever it likes. */
  tool?: string;
  /** The command as a person knows it, without the flags that are added. */
  command: string;
  /** Whether it heeds a request's `only`, and its `inThread`. */
  can: { select: 'none' | 'file'; useThread?: boolean };
  /** It runs through a script of the project's, whose exit code a person may know. */
  viaTestScript?: boolean;
  /** `null` when the request leaves it no test to run. */
  run(request: RunRequest): Promise<RunResult | null>;
  /** Whether the runner is still loaded from the last run. */
  isLoaded?(): boolean;
  /** For a session that keeps something running between runs. */
  close?(): Promise<void>;
}

/** What one run of the tests is to be. Paths are absolute. */
export interface RunRequest {
  /** The repository's root. */
  root: string;
  /** An empty folder outside the project, for this run's reports. */
  folder: string;
  /** In a scratch copy, a folder for caches that outlasts a run. */
  caches?: string;
  /** Every process is started with this, which holds the sandbox and the limits. */
  supervision: Supervision;
  /** `as-it-is` leaves coverage as the project has it, so that the exit code is that of its own test script. */
  coverage: 'on' | 'off' | 'as-it-is';
  /** Asks for a `reach` report beside the coverage. */
  wantsReach?: boolean;
  /** Test files to run in place of all. */
  only?: string[];
  /** Changed files, whose tests are to run in place of all. A runner that cannot tell runs none. */
  affectedBy?: string[];
  failFast?: boolean;
  /** One of many short runs, so it should start quickly. */
  repeated?: boolean;
  inThread?: boolean;
  /** The runner may stay loaded until the session is closed. This is a folder that lasts as long. */
  keepLoadedIn?: string;
  /** Leaves out the linters that a test script also calls. */
  testsOnly?: boolean;
  /** It is one project of a monorepo, so the other members of its workspace are not its to test. */
  isProject?: boolean;
}

/** What a run leaves to be read. */
export interface RunOutput {
  /** Where the reports are, if the run got that far. Any format that `reports/` reads will do. */
  reports: {
    tests: string;
    coverage?: string;
    /** Which test file ran which code, as `measuring/read-reach.ts` reads it. */
    reach?: string;
  }[];
  notices?: string[];
  /** For a runner that prints what it does not report: all the tests, or why there are none. */
  complete?: (reported: TestResult[] | null) => { tests: TestResult[] | null; cause?: string };
}

export type RunResult = RunOutput & Ending;

/** How to run the tests once. */
export interface Invocation extends Launch, RunOutput {
  /** A second command, which runs whether or not the first passes. */
  next?: Launch;
  /** Where the command has a plugin that keeps it loaded: what tells that plugin to do this same run. */
  order?: object;
}

/** A session that starts a process for each run, as `invoke` describes it, unless the last one is still loaded. */
export function processSession(
  about: Omit<Session, 'run' | 'close'>,
  invoke: (request: RunRequest) => Invocation | null | Promise<Invocation | null>,
): Session {
  let loaded: { resident: Resident; inThread?: boolean } | undefined;
  return {
    ...about,
    isLoaded: () => loaded?.resident.isAlive === true,
    close: async () => loaded?.resident.close(),
    async run(request) {
      const invocation = await invoke(request);
      if (!invocation) return null;
      const { reports, notices, complete, next, order } = invocation;
      const { keepLoadedIn, supervision } = request;
      const inThread = about.can.useThread && request.inThread;
      if (order && keepLoadedIn) {
        if (loaded?.resident.isAlive && loaded.inThread === inThread)
          return { ...(await loaded.resident.run(supervision, order)), reports, notices, complete };
        await loaded?.resident.close();
        loaded = { resident: new Resident(invocation, supervision, keepLoadedIn), inThread };
        return { ...(await loaded.resident.run(supervision)), reports, notices, complete };
      }
      const first = await launch(invocation, request.supervision);
      const second = next && first.exitCode !== null ? await launch(next, request.supervision) : first;
      // It ends as the first command does that fails.
      const ending = second.exitCode === null || first.exitCode === 0 ? second : first;
      return { ...ending, reports, notices, complete };
    },
  };
}

/** A plain command is a session that can do nothing but run whole. */
export function commandSession(plain: Launch & { command: string }): Session {
  return processSession({ command: plain.command, can: { select: 'none' } }, () => ({
    ...plain,
    reports: [],
  }));
}
