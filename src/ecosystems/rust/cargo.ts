import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../base/read-text.js';
import { ask, type Launch } from '../../processes/launch.js';
import { quote } from '../../processes/quote.js';
import { processSession, type Invocation, type Runner, type RunRequest, type Session } from '../runner.js';
import { compileErrorIn, readLibtest, skippedByNextest } from './output.js';
import { placed, readTargets } from './targets.js';

const PROFILE = 'quality-ratchet';
// The output is read, so it must be whole and plain. llvm-cov must not offer to install anything.
const ENV = { CARGO_TERM_COLOR: 'never', CARGO_TERM_QUIET: 'false', CARGO_LLVM_COV_SETUP: 'no' };
/** Adds a line of JSON for each test program, which says what it was built from. */
const WITH_ARTIFACTS = '--message-format=json-render-diagnostics';

export const cargoTest: Runner = {
  id: 'cargo',
  name: 'Cargo',
  open: (cwd) => (existsSync(join(cwd, 'Cargo.toml')) ? session('cargo test', []) : null),
  recognise: (line, [program, verb, ...args]) =>
    program === 'cargo' && verb === 'test' ? session(line, args) : null,
};

function session(command: string, args: string[]): Session {
  // These would change the output that is read, or be given twice.
  const own = args.filter((arg) => !/^(-q|--quiet|--no-fail-fast|--no-?capture)$/.test(arg));
  return processSession({ tool: 'cargo', command, can: { select: 'none' } }, (request) =>
    invocation(request, own),
  );
}

/** Cargo has no way to run the tests of a file, and stops only between test programs, so every run is whole. */
async function invocation(request: RunRequest, ownArgs: string[]): Promise<Invocation | null> {
  const { folder, supervision, only, affectedBy } = request;
  if (affectedBy || only?.length === 0) return null;
  const works = async (...args: string[]): Promise<boolean> =>
    (await ask({ program: 'cargo', args, env: ENV }, supervision))?.exitCode === 0;
  const wantsCoverage = request.coverage !== 'off';
  const [targets, hasNextest, hasCoverage] = await Promise.all([
    readTargets(supervision),
    ownArgs.length === 0 && works('nextest', '--version'),
    // This fails, too, when LLVM's own tools are missing.
    wantsCoverage && works('llvm-cov', 'show-env'),
  ]);

  const tests = join(folder, 'junit.xml');
  const coverage = join(folder, 'lcov.info');
  const args = ownArgs.length === 0 && testsEveryMember(request) ? ['--workspace'] : ownArgs;
  const withCoverage = ['--ignore-run-fail', '--lcov', `--output-path=${coverage}`];
  const start = hasCoverage
    ? ['llvm-cov', hasNextest ? 'nextest' : 'test', ...withCoverage]
    : [...(hasNextest ? ['nextest', 'run'] : ['test']), '--no-fail-fast'];
  const hasDocTests = targets.some(
    ({ hasDocTests, manifest }) =>
      hasDocTests && (args.includes('--workspace') || manifest === join(supervision.cwd, 'Cargo.toml')),
  );
  // Neither tool runs the examples in documentation. A check that chooses its targets may leave them out.
  const runsDocTests =
    (hasNextest || hasCoverage) && hasDocTests && !args.some((arg) => TARGET_FLAGS.test(arg));

  const outputs: string[] = [];
  const cargo = (words: string[]): Launch => {
    const index = outputs.push('') - 1;
    return {
      // Cargo names each test program on stderr, and its tests follow on stdout: only one pipe keeps their order.
      program: `${['cargo', ...words].map(quote).join(' ')} 2>&1`,
      env: ENV,
      digestStdout: withoutJson((text) => (outputs[index] = `${outputs[index] ?? ''}${text}`)),
    };
  };
  return {
    ...cargo([...start, ...(hasNextest ? nextestFlags(folder, tests) : [WITH_ARTIFACTS]), ...args]),
    next: runsDocTests ? cargo(['test', '--doc', '--no-fail-fast', ...args]) : undefined,
    reports: [{ tests, coverage }],
    notices: wantsCoverage && !hasCoverage ? [NO_COVERAGE] : [],
    complete(reported) {
      const [main = '', docs = ''] = outputs;
      const found = hasNextest
        ? reported && [...reported, ...skippedByNextest(main)]
        : readLibtest(main, targets);
      const all = found && [...found, ...(readLibtest(docs, targets) ?? [])];
      return { tests: all && placed(all, targets, request.root), cause: compileErrorIn(main) };
    },
  };
}

const NO_COVERAGE =
  'Coverage was not measured. To measure it: cargo install cargo-llvm-cov && rustup component add llvm-tools';
const TARGET_FLAGS = /^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)(=|$)/;

/** By itself, Cargo tests only the root's package. A workspace that names default members means that. */
function testsEveryMember({ supervision, isProject }: RunRequest): boolean {
  const text = readText(join(supervision.cwd, 'Cargo.toml')) ?? '';
  return !isProject && /^\s*\[workspace[\].]/m.test(text) && !/^\s*default-members\b/m.test(text);
}

function nextestFlags(folder: string, junit: string): string[] {
  const settings = join(folder, 'nextest.toml');
  writeFileSync(settings, `[profile.${PROFILE}.junit]\npath = ${JSON.stringify(junit)}\n`);
  return [
    `--tool-config-file=${PROFILE}:${settings}`,
    `--profile=${PROFILE}`,
    '--status-level=skip',
    '--no-tests=pass',
  ];
}

/** Hands on all output, and shows all but Cargo's messages for machines. */
function withoutJson(keep: (text: string) => void): (text: string) => string {
  let unfinishedLine = '';
  return (text) => {
    keep(text);
    const lines = (unfinishedLine + text).split('\n');
    unfinishedLine = lines.pop() ?? '';
    return lines.map((line) => (line.startsWith('{"reason":') ? '' : `${line}\n`)).join('');
  };
}
