// What is amiss with the workflows that use the action.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import * as v from 'valibot';
import { parse } from 'yaml';
import type { Diagnosis } from '../engine/model/diagnosis.js';
import { PLACEHOLDER } from './workflow.js';

const Table = v.record(v.string(), v.unknown());
const Permissions = v.optional(v.union([v.string(), Table]));
const JobStep = v.object({
  uses: v.optional(v.string(), ''),
  name: v.optional(v.unknown()),
  with: v.optional(Table, {}),
});
const Workflow = v.object({
  on: v.union([
    v.pipe(
      v.string(),
      v.transform((name) => [name]),
    ),
    v.array(v.string()),
    v.pipe(Table, v.transform(Object.keys)),
  ]),
  permissions: Permissions,
  jobs: v.record(v.string(), v.object({ permissions: Permissions, steps: v.optional(v.array(JobStep), []) })),
});

type JobStep = v.InferOutput<typeof JobStep>;

interface Use {
  file: string;
  triggers: string[];
  permissions: v.InferOutput<typeof Permissions>;
  step: JobStep;
}

/** A local path names no action, so there the inputs tell. */
function isOurs({ uses, with: inputs }: JobStep): boolean {
  return uses.includes('ratchet') || (uses.startsWith('./') && 'fail-on-degradation' in inputs);
}

async function usesIn(root: string): Promise<Use[]> {
  const files = (await glob('.github/workflows/*.{yml,yaml}', { cwd: root, dot: true })).sort();
  const uses = files.map(async (file): Promise<Use[]> => {
    const text = await readFile(join(root, file), 'utf8');
    try {
      const { on: triggers, permissions, jobs } = v.parse(Workflow, parse(text));
      return Object.values(jobs).flatMap((job) =>
        job.steps
          .filter(isOurs)
          .map((step) => ({ file, triggers, permissions: job.permissions ?? permissions, step })),
      );
    } catch {
      // GitHub does not run it either.
      return [];
    }
  });
  return (await Promise.all(uses)).flat();
}

export async function reviewWorkflows(root: string): Promise<Diagnosis[]> {
  const uses = (await usesIn(root)).filter(({ step }) => step.with.command !== 'comment');
  if (uses.length === 0) {
    const summary = 'No workflow that can be read uses the action.';
    return [{ topic: 'workflow', status: 'warning', summary, cure: 'Run `quality-ratchet init`.' }];
  }
  const faults = [...missingTriggers(uses), ...uses.flatMap(faultsOf)];
  const files = [...new Set(uses.map(({ file }) => file))].join(', ');
  return faults.length > 0
    ? faults
    : [
        {
          topic: 'workflow',
          status: 'ok',
          summary: `The triggers and permissions of ${files} are in order.`,
        },
      ];
}

const NEEDED_TRIGGERS = [
  ['push', 'problem', 'pull requests have no baseline'],
  ['pull_request', 'warning', 'pull requests are not judged'],
  ['merge_group', 'warning', 'a merge queue would wait for it for ever'],
] as const;

function missingTriggers(uses: Use[]): Diagnosis[] {
  return NEEDED_TRIGGERS.filter(([trigger]) => !uses.some(({ triggers }) => triggers.includes(trigger))).map(
    ([trigger, status, effect]) => ({
      topic: 'workflow',
      status,
      summary: `The action does not run on ${trigger}, so ${effect}.`,
      cure: `Add "${trigger}:" under "on:" in ${uses[0]?.file ?? ''}.`,
    }),
  );
}

function faultsOf({ file, triggers, permissions, step }: Use): Diagnosis[] {
  const fault = (status: Diagnosis['status'], summary: string, cure: string): Diagnosis => ({
    topic: 'workflow',
    status,
    summary: `${file} ${summary}`,
    cure,
  });
  const needed = {
    contents: step.with.history === 'branch' ? 'write' : 'read',
    actions: 'read',
    ...(triggers.includes('pull_request') && step.with.comment !== false && { 'pull-requests': 'write' }),
  };
  const granted = (scope: string): unknown =>
    typeof permissions === 'string' ? permissions.replace('-all', '') : permissions?.[scope];
  const lacking = Object.entries(needed).flatMap(([scope, level]) =>
    ['write', level].includes(String(granted(scope))) ? [] : `${scope}: ${level}`,
  );
  return [
    step.uses === PLACEHOLDER &&
      fault(
        'problem',
        `has the placeholder "uses: ${PLACEHOLDER}".`,
        'Run `quality-ratchet init --uses` with the address of your copy of this action.',
      ),
    triggers.includes('schedule') &&
      triggers.some((trigger) => trigger === 'push' || trigger === 'pull_request') &&
      fault(
        'warning',
        'has a schedule. After 60 days without activity in a public repository, GitHub disables the whole file.',
        'Move the schedule to a file of its own, or delete the file and run `quality-ratchet init` again.',
      ),
    lacking.length > 0 &&
      fault(
        permissions === undefined ? 'warning' : 'problem',
        `does not grant ${lacking.join(', ')}.`,
        'Add that under "permissions:" in the job.',
      ),
  ].filter((found) => found !== false);
}
