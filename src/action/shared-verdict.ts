// The verdict that a pull request's run uploads, for a run with a token that may comment. A fork can upload
// anything, so it is read as data alone: checked in full, and rendered afresh.
import * as v from 'valibot';
import { Refusal } from '../base/refusal.js';
import { VerdictSchema } from '../engine/verdict/verdict-schema.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { downloadArtifact, listArtifacts, newestOf, type ListedArtifact } from './github/other-artifacts.js';
import type { Pull } from './github/pulls.js';
import { verdictName } from './names.js';
import type { WorkflowStep } from './step.js';
import type { Files } from './stores/files.js';

const MAX_VERDICT_BYTES = 8 * 2 ** 20;

const FILE = 'verdict.json';
// The comment shows far less. The report artifact has the verdict in full.
const MOST_ITEMS = 100;
const MOST_EVIDENCE_OF_ALL = 1500;
const MOST_CHARACTERS = 1000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const SharedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), pull_request: count, checkpoints: count, verdict: VerdictSchema }),
);

export interface SharedVerdict {
  /** Only ever chooses among the pull requests that GitHub says the run was for. */
  pull_request: number;
  checkpoints: number;
  verdict: Verdict;
}

export function encodeSharedVerdict({ verdict, ...rest }: SharedVerdict): Files {
  // Of a long list the comment needs the first few, and the length.
  const abridged = (names: string[]): string[] =>
    names.map((name, index) => (index < MOST_ITEMS ? name : ''));
  // A monorepo has findings by the hundred, and all must fit.
  const each = Math.min(MOST_ITEMS, Math.ceil(MOST_EVIDENCE_OF_ALL / verdict.findings.length));
  const shown: Verdict = {
    ...verdict,
    findings: verdict.findings.map((finding) => ({
      ...finding,
      tests: finding.tests.slice(0, each),
      evidence: finding.evidence.slice(0, each),
    })),
    fixed_tests: abridged(verdict.fixed_tests),
    inherited_tests: abridged(verdict.inherited_tests),
  };
  const json = JSON.stringify({ version: 1, ...rest, verdict: shown }, (_, value: unknown) =>
    typeof value === 'string' ? value.slice(0, MOST_CHARACTERS) : value,
  );
  return new Map([[FILE, Buffer.from(json)]]);
}

/** The last verdict on a pull request's latest push, if it is among the recent ones. */
export async function latestVerdictOf(step: WorkflowStep, { head }: Pull): Promise<Verdict | undefined> {
  const { artifacts } = await listArtifacts(step.api, { name: verdictName(step.inputs.name) });
  const artifact = newestOf(artifacts.filter(({ workflow_run: run }) => run?.head_sha === head.sha));
  return artifact && !artifact.expired ? (await downloadSharedVerdict(step, artifact)).verdict : undefined;
}

export async function downloadSharedVerdict(
  { api }: WorkflowStep,
  artifact: ListedArtifact,
): Promise<SharedVerdict> {
  const files = await downloadArtifact(api, artifact, MAX_VERDICT_BYTES);
  const result = v.safeParse(SharedSchema, files.get(FILE)?.toString(), { abortEarly: true });
  if (result.success) return result.output;
  const where = v.getDotPath(result.issues[0]) ?? FILE;
  throw new Refusal(
    `The uploaded verdict is not valid at ${where}, so it was not posted. ` +
      'Check that both workflows use the same release of the action.',
  );
}
