import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { Refusal } from '../../engine/refusal.js';
import { Interruption, launch, type Supervision } from '../launch.js';
import { FOREIGN_FOLDERS, foldersUpFrom } from './project-folders.js';
import type { Invocation, RunRequest, Runner } from './runner.js';

const OWN_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py'];
const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];

export async function detectPytest(cwd: string): Promise<Runner | null> {
  const texts = await Promise.all(
    SHARED_FILES.map((name) => readFile(join(cwd, name), 'utf8').catch(() => '')),
  );
  const found =
    OWN_FILES.some((name) => existsSync(join(cwd, name))) ||
    texts.some((text) => text.includes('pytest')) ||
    (await glob('**/{test_*,*_test}.py', { cwd, deep: 4, ignore: FOREIGN_FOLDERS })).length > 0;
  return found ? { id: 'pytest', command: 'pytest', viaTestScript: false, invocation } : null;
}

// Only pytest knows what its plugins, ini files and PYTEST_ADDOPTS come to. This plugin asks it, then stops
// it before any of the project's code is loaded.
const PROBE = `
import json, os, pytest

@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    options = vars(early_config.known_args_namespace)
    facts = {
        "cov": "cov_source" in options,
        "covOn": bool(options.get("cov_source")),
        "covOff": bool(options.get("no_cov")),
    }
    if facts["cov"]:
        import coverage
        config = coverage.Coverage(config_file=options["cov_config"]).config
        names = ("source", "source_pkgs", "source_dirs", "run_include")
        facts["covSources"] = any(getattr(config, name, None) for name in names)
        facts["covConfig"] = bool(config.config_file)
    with open(os.path.join(os.path.dirname(__file__), "facts.json"), "w") as file:
        json.dump(facts, file)
    os._exit(0)
`;

interface Facts {
  /** pytest-cov is loaded. */
  cov?: boolean;
  /** The project passes `--cov` itself. */
  covOn?: boolean;
  /** The project passes `--no-cov`. */
  covOff?: boolean;
  /** The configuration of coverage.py says what to measure. */
  covSources?: boolean;
  /** The project has a configuration of coverage.py. */
  covConfig?: boolean;
}

interface Pytest {
  program: string;
  args: string[];
  env: Record<string, string>;
  path?: string[];
}

async function invocation(options: RunRequest): Promise<Invocation> {
  const { folder } = options;
  const { pytest, facts } = await findPytest(options);
  // Not pytest-json-report, even where it is installed: it shows a test with a failed subtest as passed.
  const tests = join(folder, 'junit.xml');
  const coverage = join(folder, 'coverage.json');
  return {
    ...pytest,
    args: [
      ...pytest.args,
      '--continue-on-collection-errors',
      '--maxfail=0',
      `--junitxml=${tests}`,
      // Only this family gives each test's line.
      '--override-ini=junit_family=xunit1',
      ...(facts?.cov ? [...(await coverageFlags(facts, folder)), `--cov-report=json:${coverage}`] : []),
    ],
    reports: [{ tests, coverage }],
    notices: facts ? coverageNotices(facts) : [],
  };
}

// Counted as code, tests hide a fall in coverage, and a test that fails early makes one.
const WITHOUT_TESTS = `[run]
omit = */test_*.py, */*_test.py, */conftest.py, tests/*, test/*
`;

async function coverageFlags(
  { covOn, covOff, covSources, covConfig }: Facts,
  folder: string,
): Promise<string[]> {
  if (covOn || covOff) return [];
  // `--cov=.` also counts modules that no test imports. A threshold must not fail a run that did not ask for it.
  const flags = [covSources ? '--cov' : '--cov=.', '--cov-fail-under=0'];
  if (covConfig) return flags;
  const config = join(folder, 'coveragerc');
  await writeFile(config, WITHOUT_TESTS);
  return [...flags, `--cov-config=${config}`];
}

function coverageNotices({ cov, covOff }: Facts): string[] {
  if (!cov) return ['Coverage was not measured. To measure it: pip install pytest-cov'];
  return covOff ? ["Coverage was not measured, as pytest's options include --no-cov."] : [];
}

/** `facts` is `null` when pytest is there but cannot start; the real run then shows why. */
async function findPytest({
  folder,
  supervision,
}: RunRequest): Promise<{ pytest: Pytest; facts: Facts | null }> {
  await writeFile(join(folder, 'quality_ratchet_probe.py'), PROBE);
  const PYTHONPATH = [folder, supervision.env?.PYTHONPATH].filter(Boolean).join(delimiter);
  for await (const candidate of candidates(supervision)) {
    const env = { ...candidate.env, COVERAGE_FILE: join(folder, '.coverage'), PYTHONDONTWRITEBYTECODE: '1' };
    const pytest = { ...candidate, env };
    const args = [...pytest.args, '-p', 'quality_ratchet_probe', '--collect-only'];
    const probe = { ...pytest, args, env: { ...env, PYTHONPATH } };
    const ending = await launch(probe, { ...supervision, output: null, log: undefined }).catch(
      (error: unknown) => {
        if (error instanceof Interruption || supervision.signal?.aborted) throw error;
        return null;
      },
    );
    const facts = await readFile(join(folder, 'facts.json'), 'utf8').catch(() => null);
    if (facts) return { pytest, facts: JSON.parse(facts) as Facts };
    if (ending && !ABSENT.test(ending.tail)) return { pytest, facts: null };
  }
  throw new Refusal(
    'This looks like a pytest project, but pytest is not installed. Activate its virtual environment, ' +
      'run `pip install pytest pytest-cov`, or give the test command with --run.',
  );
}

/** What Python, a version manager's shim and the stub in Windows say when there is nothing to run. */
const ABSENT = /No module named '?pytest'?$|command not found|was not found/m;

async function* candidates(supervision: Supervision): AsyncGenerator<Pytest> {
  const { cwd, env = process.env } = supervision;
  const local = foldersUpFrom(cwd).flatMap((folder) =>
    ['.venv', 'venv', 'env'].map((name) => join(folder, name)),
  );
  for (const environment of [env.VIRTUAL_ENV, ...local]) yield* pytestIn(environment);
  if (existsSync(join(cwd, 'poetry.lock'))) yield* pytestIn(await ask(supervision, 'poetry env info --path'));
  if (existsSync(join(cwd, 'Pipfile'))) yield* pytestIn(await ask(supervision, 'pipenv --venv'));
  for (const program of ['python', 'python3']) yield { program, args: ['-m', 'pytest'], env: {} };
  yield { program: 'pytest', args: [], env: {} };
}

function pytestIn(environment: string | undefined): Pytest[] {
  if (!environment) return [];
  const program = join(environment, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  const activated = { env: { VIRTUAL_ENV: environment }, path: [dirname(program)] };
  return existsSync(program) ? [{ program, args: ['-m', 'pytest'], ...activated }] : [];
}

async function ask(supervision: Supervision, program: string): Promise<string | undefined> {
  const { exitCode, tail } = await launch({ program }, { ...supervision, output: null, log: undefined });
  return exitCode === 0 ? tail.split('\n').at(-1) : undefined;
}
