// Which interpreter has the project's pytest, and how that is set up.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import { ask, type Supervision } from '../../processes/launch.js';
import type { RunRequest } from '../runner.js';
import { interpretersOf, type PythonCommand } from './interpreters.js';
import { FACTS_PLUGIN, withPlugin } from './plugins.js';

export interface PytestFacts {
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
  /** coverage.py can measure through `sys.monitoring`, which costs next to nothing, where its tracer adds a half. */
  canMonitor?: boolean;
}

interface FoundPytest {
  pytest: PythonCommand;
  /** `null` when pytest is there but cannot start; the real run then shows why. */
  facts: PytestFacts | null;
}

/** What Python, a version manager's shim and the stub in Windows say when there is nothing to run. */
const ABSENT = /No module named '?pytest'?$|command not found|was not found/m;

/** Asking costs a start of pytest, which the many short runs without coverage are spared. */
const answers = new Map<string, FoundPytest>();

/** `spelled` is a command that starts pytest, in place of the one that would be found. */
export async function findPytest(
  request: RunRequest,
  args: string[],
  spelled?: string[],
): Promise<FoundPytest> {
  const { folder, supervision, coverage } = request;
  const key = JSON.stringify([supervision.cwd, supervision.env.VIRTUAL_ENV, spelled, args]);
  const known = coverage === 'off' ? answers.get(key) : undefined;
  const { pytest, facts } = known ?? (await tryCandidates(request, args, spelled));
  if (facts) answers.set(key, { pytest, facts });
  const env = {
    ...pytest.env,
    ...(facts?.canMonitor && coverage !== 'off' && { COVERAGE_CORE: 'sysmon' }),
    COVERAGE_FILE: join(folder, '.coverage'),
    PYTHONDONTWRITEBYTECODE: '1',
  };
  return { pytest: { ...pytest, env }, facts };
}

async function tryCandidates(request: RunRequest, args: string[], spelled?: string[]): Promise<FoundPytest> {
  const { folder, supervision } = request;
  const [program, ...launcherArgs] = spelled ?? [];
  for await (const candidate of program ? [{ program, args: launcherArgs }] : candidates(supervision)) {
    const pytest = { ...candidate, args: [...candidate.args, ...args] };
    const listing = { ...pytest, args: [...pytest.args, '--collect-only'] };
    const ending = await ask(await withPlugin(listing, FACTS_PLUGIN, request), supervision);
    const facts = await readFile(join(folder, 'facts.json'), 'utf8').catch(() => null);
    if (facts) return { pytest, facts: JSON.parse(facts) as PytestFacts };
    if (spelled ?? (ending && !ABSENT.test(ending.tail))) return { pytest, facts: null };
  }
  throw new Refusal(
    'This looks like a pytest project, but pytest is not installed. Activate its virtual environment, ' +
      'run `pip install pytest pytest-cov`, or give the test command with --run.',
  );
}

async function* candidates(supervision: Supervision): AsyncGenerator<PythonCommand> {
  for await (const python of interpretersOf(supervision)) yield { ...python, args: ['-m', 'pytest'] };
  yield { program: 'pytest', args: [] };
}
