import { appendFileSync, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import { pathBetween } from '../../base/paths.js';
import { readText } from '../../base/read-text.js';
import { ask, type Supervision } from '../../processes/launch.js';
import type { Variables } from '../ecosystem.js';
import { foldersUpFrom } from '../project-folders.js';
import { processSession, type Invocation, type Runner, type RunRequest, type Session } from '../runner.js';

export const goTest: Runner = {
  id: 'go',
  name: 'Go',
  open: (cwd) => (existsSync(join(cwd, 'go.mod')) ? session('go test ./...', ['./...']) : null),
  recognise(line, [program, ...words]) {
    // `-C` stands before or after the verb, and must be the first flag.
    const at = words[0] === 'test' ? 1 : 0;
    const [flag, joined] = /^--?C(?:=(.*))?$/s.exec(words[at] ?? '') ?? [];
    const [verb, ...args] = flag ? words.toSpliced(at, joined === undefined ? 2 : 1) : words;
    return program === 'go' && verb === 'test'
      ? session(line, args, flag && (joined ?? words[at + 1]))
      : null;
  },
};

/** `dir` is the folder that `-C` names. */
function session(command: string, args: string[], dir?: string): Session {
  return processSession({ tool: 'go', command, can: { select: 'file' } }, (request) =>
    invocation(request, args, dir),
  );
}

/** Turns Go's test cache off for a command of the project's own, such as `make test`. */
export async function withoutTestCache(supervision: Supervision): Promise<Variables> {
  if (!foldersUpFrom(supervision.cwd).some((folder) => existsSync(join(folder, 'go.mod')))) return {};
  // The variable outranks what `go env -w` has stored, so that is carried over.
  const flags = await ask({ program: 'go', args: ['env', 'GOFLAGS'] }, supervision);
  return flags?.exitCode === 0 ? { GOFLAGS: `-count=1 ${flags.tail}`.trim() } : {};
}

function invocation(request: RunRequest, ownArgs: string[], dir?: string): Invocation | null {
  const { folder, coverage, failFast, testsOnly } = request;
  const cwd = resolve(request.supervision.cwd, dir ?? '');
  // Packages that the project names itself cannot be told from its flags' values, so they all run.
  const args = ownArgs.includes('./...') ? narrowed(ownArgs, request, cwd) : ownArgs;
  if (!args) return null;
  const events = join(folder, 'go-test.jsonl');
  const profile = join(folder, 'cover.out');
  const progress = progressOfEvents();
  return {
    program: 'go',
    args: [
      ...(dir === undefined ? [] : ['-C', dir]),
      // Go's cache would replay a pass for a test that builds or runs a program which has changed since.
      ...['test', '-json', '-count=1'],
      ...(coverage === 'off' ? [] : [`-coverprofile=${profile}`]),
      ...(failFast ? ['-failfast'] : []),
      ...(testsOnly ? ['-vet=off'] : []),
      ...args,
    ],
    env: { GOPROXY: 'off' },
    digestStdout(text) {
      appendFileSync(events, text);
      return progress(text);
    },
    reports: [{ tests: events, coverage: profile }],
  };
}

/** The arguments with `./...` narrowed to what was asked for, or `null` if that is nothing. */
function narrowed(args: string[], { only, affectedBy }: RunRequest, cwd: string): string[] | null {
  const paths = (only ?? affectedBy)?.filter((path) => isTestedPackage(packageOf(path), cwd));
  if (!paths) return args;
  if (paths.length === 0) return null;
  const packages = new Set(paths.map((path) => `./${pathBetween(cwd, packageOf(path))}`));
  const names = only ? paths.map(testNamesIn) : [[]];
  // A folder, or a file of helpers, stands for its whole package.
  const run = names.every(({ length }) => length > 0) ? [`-run=^(${names.flat().join('|')})$`] : [];
  return [...run, ...args.flatMap((arg) => (arg === './...' ? [...packages] : arg))];
}

function packageOf(path: string): string {
  return statSync(path).isDirectory() ? path : dirname(path);
}

/** Whether `./...` would run tests in the folder. */
function isTestedPackage(folder: string, cwd: string): boolean {
  return (
    !/(^|\/)([._]|(testdata|vendor)(\/|$))/.test(pathBetween(cwd, folder)) &&
    moduleOf(folder) === moduleOf(cwd) &&
    readdirSync(folder).some((name) => name.endsWith('_test.go'))
  );
}

function moduleOf(folder: string): string | undefined {
  return foldersUpFrom(folder).find((above) => existsSync(join(above, 'go.mod')));
}

function testNamesIn(path: string): string[] {
  if (!path.endsWith('_test.go')) return [];
  const text = readText(path) ?? '';
  // A method of a suite is run by a function that may be in another file.
  if (/^\s*func \(.*\) Test/m.test(text)) return [];
  return text.match(/(?<=^\s*func )(?!TestMain\b)(Test|Example|Fuzz)[\p{L}\d_]*/gmu) ?? [];
}

const Event = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    Action: v.string(),
    Package: v.optional(v.string(), ''),
    Test: v.optional(v.string()),
    Output: v.optional(v.string(), ''),
  }),
);

/** Turns events back into what plain `go test` prints: a line a package, and the output of failed tests. */
function progressOfEvents(): (text: string) => string {
  const heldBack = new Map<string, string>();
  let unfinishedLine = '';

  const show = (line: string): string => {
    const event = v.safeParse(Event, line);
    if (!event.success) return `${line}\n`;
    const { Action, Package, Test, Output } = event.output;
    if (Test === undefined) return /^(PASS\n|FAIL\n|coverage: )/.test(Output) ? '' : Output;
    const key = `${Package} ${Test}`;
    const held = heldBack.get(key) ?? '';
    if (Action === 'output' && !Output.startsWith('=== ')) heldBack.set(key, held + Output);
    if (['pass', 'skip', 'fail'].includes(Action)) heldBack.delete(key);
    return Action === 'fail' ? held : '';
  };

  return (text) => {
    const lines = (unfinishedLine + text).split('\n');
    unfinishedLine = lines.pop() ?? '';
    return lines.map(show).join('');
  };
}
