// A session of unittest or of Django. Both run through one reporter.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import { ask, type Supervision } from '../../processes/launch.js';
import { processSession, type Invocation, type RunRequest, type Session } from '../runner.js';
import { interpretersOf, type PythonCommand } from './interpreters.js';
import { OMITTED_TESTS, testsAffectedBy } from './pytest.js';
import { UNITTEST_FILES } from './test-tool.js';
import { REPORTER, type ReporterJob } from './unittest-reporter.js';

interface Suite {
  tool: 'unittest' | 'django';
  command: string;
  start: (cwd: string) => ReporterJob['start'] | Promise<ReporterJob['start']>;
  /** As the user's line starts Python. */
  python?: PythonCall;
}

interface PythonCall {
  /** Empty for the project's own interpreter. */
  launcher: string[];
  flags: string[];
}

const OMITTED = {
  unittest: [...OMITTED_TESTS, '*/tests.py', 'test.py'],
  django: [...OMITTED_TESTS, '*/tests.py', '*/tests/*', '*/migrations/*', '*/manage.py'],
};

// A folder that is merely called `coverage` has no origin.
const LIST_INSTALLED = `
from importlib.util import find_spec
print("installed:", *[name for name in ("unittest", "django", "coverage") if getattr(find_spec(name), "origin", None)])
`;

/** Splits a line such as `uv run python -Wa manage.py test` where Python's own words end. */
export function splitPythonCall(words: string[]): { python: PythonCall; rest: string[] } {
  const rest = [...words];
  const take = (pattern: RegExp): string[] => rest.splice(0, pattern.test(rest[0] ?? '') ? 1 : 0);
  const manager = rest[1] === 'run' ? take(/^(uv|poetry|pipenv|pdm|hatch)$/) : [];
  while (manager.length > 0 && /^(run$|--)/.test(rest[0] ?? '')) manager.push(...rest.splice(0, 1));
  const [program = 'python'] = take(/(^|[\\/])python[\d.]*(\.exe)?$/);
  const flags: string[] = [];
  while (/^-([WX].*|[bBuO]+)$/.test(rest[0] ?? ''))
    flags.push(...rest.splice(0, /^-[WX]$/.test(rest[0] ?? '') ? 2 : 1));
  // A bare `python` means the project's, even where its environment is not active.
  const isBare = manager.length === 0 && /^python3?$/.test(program);
  return { python: { launcher: isBare ? [] : [...manager, program], flags }, rest };
}

export function reportedSession(suite: Suite): Session {
  const { tool, command } = suite;
  let found: ReturnType<typeof findPython> | undefined;
  return processSession({ tool, command, can: { select: 'file' } }, (request) =>
    invocation(suite, request, (supervision) => (found ??= findPython(suite, supervision))),
  );
}

async function invocation(
  suite: Suite,
  request: RunRequest,
  find: (supervision: Supervision) => ReturnType<typeof findPython>,
): Promise<Invocation | null> {
  const { folder, supervision, only, affectedBy, failFast = false } = request;
  const selected = affectedBy
    ? await testsAffectedBy(affectedBy, supervision.cwd, UNITTEST_FILES)
    : only?.filter((file) => file.endsWith('.py'));
  if (selected?.length === 0) return null;

  const wantsCoverage = request.coverage !== 'off';
  const { python, hasCoverage } = await find(supervision);
  const [tests, coverage] = [join(folder, 'junit.xml'), join(folder, 'coverage.json')];
  const reach = request.wantsReach ? join(folder, 'reach.jsonl') : undefined;
  const job: ReporterJob = {
    start: await suite.start(supervision.cwd),
    isDjango: suite.tool === 'django',
    selected,
    failFast,
    tests,
    coverage:
      wantsCoverage && hasCoverage ? { report: coverage, reach, omit: OMITTED[suite.tool] } : undefined,
  };
  const reporter = join(folder, 'quality_ratchet_reporter.py');
  await writeFile(reporter, REPORTER);
  await writeFile(join(folder, 'job.json'), JSON.stringify(job));
  return {
    ...python,
    args: [...python.args, ...(suite.python?.flags ?? []), reporter],
    env: { ...python.env, PYTHONDONTWRITEBYTECODE: '1' },
    reports: [{ tests, coverage, reach }],
    notices:
      wantsCoverage && !hasCoverage ? ['Coverage was not measured. To measure it: pip install coverage'] : [],
  };
}

async function findPython(
  { tool, python: call }: Suite,
  supervision: Supervision,
): Promise<{ python: PythonCommand; hasCoverage: boolean }> {
  const [program, ...args] = call?.launcher ?? [];
  for await (const python of program ? [{ program, args }] : interpretersOf(supervision)) {
    const answer = await ask({ ...python, args: [...python.args, '-c', LIST_INSTALLED] }, supervision);
    const installed = /^installed: (.*)/m.exec(answer?.tail ?? '')?.[1]?.split(' ') ?? [];
    // The real run shows why an interpreter that the user named cannot start.
    if (program !== undefined || installed.includes(tool))
      return { python, hasCoverage: installed.includes('coverage') };
  }
  const [kind, missing] = tool === 'django' ? ['Django', 'Django'] : ['unittest', 'Python'];
  throw new Refusal(
    `This looks like a ${kind} project, but ${missing} is not installed. Activate its virtual environment, ` +
      'install its requirements, or give the test command with --run.',
  );
}
