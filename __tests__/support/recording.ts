// `record`, `check` and `accept` on the source, in real repositories, with results that are given and not run.
import { gateAt } from '../../src/assess/gate.js';
import { acceptLatest } from '../../src/workspace/accept.js';
import { judgeLatest } from '../../src/workspace/check.js';
import { recordRun } from '../../src/workspace/record.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { suite } from './verdicts.js';

export const HISTORY = '.claude/quality_history.json';

export const open = (project) => openWorkspace(project.root, {});

export const resultsOf = (tests) => ({ tests, coverage: null, sources: [], notices: [] });

/** `specs` are as `suite` takes them, or a whole measurement. */
export async function record(project, specs, recording = {}) {
  const results = Array.isArray(specs) ? resultsOf(suite('a.test.js', ...specs)) : specs;
  const { checks, ...more } = recording;
  const workspace = await open(project);
  const run = { gate: await gateAt(workspace), plan: { steps: [] }, measurement: { checks, ...results } };
  return recordRun(workspace, { ...run, store: 'shared', ...more });
}

export const check = async (project) => judgeLatest(await open(project));

export const accept = async (project) => acceptLatest(await open(project), 'It is intended.');

/** The errors about tests, as "rule: tests". */
export const errorsOf = ({ findings }) =>
  findings
    .filter(({ level, inherited, tests }) => level === 'error' && !inherited && tests.length > 0)
    .map(({ rule, tests }) => `${rule}: ${tests.map((test) => test.replace('a.test.js > ', '')).join(', ')}`);
