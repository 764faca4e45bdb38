import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { readText } from '../../base/read-text.js';
import { FOREIGN_FOLDERS } from '../project-folders.js';
import { processSession, type Invocation, type Runner, type RunRequest, type Session } from '../runner.js';
import { findPytest, type PytestFacts } from './find-pytest.js';
import type { PythonCommand } from './interpreters.js';
import { REACH_PLUGIN, SELECTION_PLUGIN, withPlugin } from './plugins.js';
import { RESIDENT_PLUGIN } from './pytest-resident.js';
import { testToolOf } from './test-tool.js';

const TEST_FILES = '**/{test_*,*_test}.py';
/** A document may hold doctests. */
const MAY_HOLD_TESTS = /\.(py|rst|txt|md)$/;

export const pytestRunner: Runner = {
  id: 'pytest',
  name: 'pytest',
  open: async (cwd) => ((await usesPytest(cwd)) ? session('pytest', []) : null),
  recognise: sessionOfLine,
};

function session(command: string, args: string[], spelled?: string[]): Session {
  return processSession({ tool: 'pytest', command, can: { select: 'file' } }, (request) =>
    invocation(request, args, spelled),
  );
}

async function usesPytest(cwd: string): Promise<boolean> {
  return (await testToolOf(cwd)) === 'pytest';
}

/** For a command such as `uv run pytest -q tests`. */
function sessionOfLine(line: string, words: string[]): Session | null {
  const at = words.findIndex((word) => /^(pytest|py\.test)$/.test(basename(word)));
  const launcher = words.slice(0, at).join(' ');
  if (at < 0 || !/^((uv|poetry|pipenv|pdm|hatch) run( -\S+)* ?)?(\S*python[\d.]* -m)?$/.test(launcher))
    return null;
  // A bare `pytest` means the project's, even where its environment is not active.
  const spelled = words[0] === 'pytest' ? undefined : words.slice(0, at + 1);
  return session(line, words.slice(at + 1), spelled);
}

async function invocation(
  request: RunRequest,
  ownArgs: string[],
  spelled?: string[],
): Promise<Invocation | null> {
  const { folder, supervision, only, affectedBy, failFast } = request;
  const selected = affectedBy
    ? await testsAffectedBy(affectedBy, supervision.cwd)
    : only?.filter((file) => MAY_HOLD_TESTS.test(file));
  if (selected?.length === 0) return null;

  const { pytest, facts } = await findPytest(request, ownArgs, spelled);
  // Not pytest-json-report, even where it is installed: it shows a test with a failed subtest as passed.
  const tests = join(folder, 'junit.xml');
  const coverage = join(folder, 'coverage.json');
  const measured = [...(await coverageFlags(facts, folder)), `--cov-report=json:${coverage}`];
  const flags = [`--maxfail=${failFast ? 1 : 0}`, `--junitxml=${tests}`];
  let command: PythonCommand = {
    ...pytest,
    args: [
      ...pytest.args,
      '--continue-on-collection-errors',
      ...flags,
      // Only this family gives each test's line.
      '--override-ini=junit_family=xunit1',
      ...(facts?.cov ? (request.coverage === 'off' ? ['--no-cov'] : measured) : []),
    ],
  };
  if (facts?.cov && request.wantsReach) command = await withPlugin(command, REACH_PLUGIN, request);
  if (request.keepLoadedIn) {
    const packages = join(
      request.caches ?? folder,
      `pytest-${encodeURIComponent(basename(supervision.cwd))}.json`,
    );
    const env = { ...command.env, QUALITY_RATCHET_ROOT: request.root, QUALITY_RATCHET_PACKAGES: packages };
    command = await withPlugin({ ...command, env }, RESIDENT_PLUGIN, request);
  }
  // It comes after the plugin that forks, so that each run reads its own selection.
  if (selected ?? request.keepLoadedIn) {
    await writeFile(join(folder, 'selected.json'), JSON.stringify(selected ?? null));
    command = await withPlugin(command, SELECTION_PLUGIN, request);
  }
  return {
    ...command,
    order: { flags, folder, env: command.env },
    reports: [{ tests, coverage, reach: join(folder, 'reach.jsonl') }],
    notices: facts && request.coverage !== 'off' ? coverageNotices(facts) : [],
  };
}

/** pytest keeps no graph of imports, so these are the test files that changed or that name a changed module. */
export async function testsAffectedBy(
  changed: string[],
  cwd: string,
  pattern = TEST_FILES,
): Promise<string[]> {
  const sources = changed.filter((file) => file.endsWith('.py'));
  if (sources.length === 0) return [];
  const modules = sources.map((file) => basename(file.endsWith('__init__.py') ? dirname(file) : file, '.py'));
  const affected: string[] = [];
  for (const found of await glob(pattern, { cwd, ignore: FOREIGN_FOLDERS })) {
    const file = join(cwd, found);
    const imports = readText(file)?.match(/^[ \t]*(from|import) (.*\([^)]*|.*)/gm) ?? [];
    const names = [basename(file).replace(/^test_|(_test)?\.py$/g, ''), ...imports.join(' ').split(/\W+/)];
    if (sources.includes(file) || modules.some((name) => names.includes(name))) affected.push(file);
  }
  return affected;
}

// Counted as code, tests hide a fall in coverage, and a test that fails early makes one.
export const OMITTED_TESTS = ['*/test_*.py', '*/*_test.py', '*/conftest.py', 'tests/*', 'test/*'];
const WITHOUT_TESTS = `[run]
omit = ${OMITTED_TESTS.join(', ')}
`;

async function coverageFlags(facts: PytestFacts | null, folder: string): Promise<string[]> {
  if (!facts || facts.covOn || facts.covOff) return [];
  // `--cov=.` also counts modules that no test imports. A threshold must not fail a run that did not ask for it.
  const flags = [facts.covSources ? '--cov' : '--cov=.', '--cov-fail-under=0'];
  if (facts.covConfig) return flags;
  const config = join(folder, 'coveragerc');
  await writeFile(config, WITHOUT_TESTS);
  return [...flags, `--cov-config=${config}`];
}

function coverageNotices({ cov, covOff }: PytestFacts): string[] {
  if (!cov) return ['Coverage was not measured. To measure it: pip install pytest-cov'];
  return covOff ? ["Coverage was not measured, as pytest's options include --no-cov."] : [];
}
