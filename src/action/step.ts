// Everything that a command needs to know of the step it runs in.
import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { warning } from '@actions/core';
import { context } from '@actions/github';
import { repositoryPath } from '../assess/project-site.js';
import { Refusal } from '../base/refusal.js';
import type { RunRef } from '../engine/model/checkpoint.js';
import { authenticate, type Remote } from '../git/fetch.js';
import { trustCheckout } from '../git/trust.js';
import { logLine } from '../render/plain.js';
import { readEvent, readFinishedRun, type FinishedRun, type Payload, type Trigger } from './event.js';
import { Api } from './github/api.js';
import { Deadlines } from './github/deadlines.js';
import { RunArtifacts } from './github/run-artifacts.js';
import { readInputs, type Inputs } from './inputs.js';

const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];

export interface WorkflowStep {
  inputs: Inputs;
  event: Trigger;
  eventName: string;
  finishedRun?: FinishedRun;
  run: RunRef;
  /** The ref and the commit that GitHub started the run for. */
  ref: string;
  sha: string;
  defaultBranch: string;
  isPrivate: boolean;
  workspace: string;
  /** The project's folder. */
  cwd: string;
  /** The checkout's root, or the workspace if there is none. */
  root: string;
  /** The commit that is checked out, if any is. */
  head?: string;
  /** An empty folder of this step's own, which lasts until the job ends. */
  temp: string;
  remote: Remote;
  api: Api;
  /** `null` on Enterprise Server, which has no artifacts. */
  artifacts: RunArtifacts | null;
  deadlines: Deadlines;
  /** What could not be read or done so far. It goes in the verdict. */
  notices: Set<string>;
}

export async function openStep(): Promise<WorkflowStep> {
  const inputs = readInputs();
  if (inputs.mayRun && PRIVILEGED_EVENTS.includes(context.eventName)) {
    throw new Refusal(
      `A ${context.eventName} run has the repository's secrets even for a fork's code, so this step runs no ` +
        'tests in it. Leave out the inputs run and verify, or use another event.',
    );
  }
  const { GITHUB_WORKSPACE = '.', GITHUB_REPOSITORY = '', RUNNER_TEMP = tmpdir() } = process.env;
  const workspace = await realpath(GITHUB_WORKSPACE);
  const cwd = await realpath(resolve(workspace, inputs.workingDirectory)).catch(() => {
    throw new Refusal(`The working-directory ${inputs.workingDirectory} does not exist. Check it out first.`);
  });
  const temp = await mkdtemp(join(RUNNER_TEMP, 'quality-ratchet-'));
  const checkout = await trustCheckout(workspace, cwd, temp);
  const remote = { url: `${context.serverUrl}/${GITHUB_REPOSITORY}`, token: inputs.token };
  authenticate(remote);
  const payload = context.payload as Payload;
  const deadlines = new Deadlines();
  const server = isHosted(context.serverUrl) ? 'hosted' : 'enterprise';
  return {
    inputs,
    event: readEvent(context.eventName, context.ref, payload),
    eventName: context.eventName,
    finishedRun: readFinishedRun(payload),
    run: { id: context.runId, attempt: context.runAttempt || 1 },
    ref: context.ref,
    sha: context.sha,
    // A schedule has no payload, and runs only on the default branch.
    defaultBranch: payload.repository?.default_branch ?? context.ref.replace('refs/heads/', ''),
    isPrivate: payload.repository?.private ?? false,
    workspace,
    cwd,
    root: checkout?.root ?? workspace,
    head: checkout?.commit,
    temp,
    remote,
    api: new Api(
      { token: inputs.token, apiUrl: context.apiUrl, repository: GITHUB_REPOSITORY, server },
      deadlines,
    ),
    artifacts: server === 'hosted' && process.env.ACTIONS_RESULTS_URL ? new RunArtifacts(deadlines) : null,
    deadlines,
    notices: new Set(),
  };
}

/** Logs it at once, and keeps it for the verdict. */
export function notify({ notices }: Pick<WorkflowStep, 'notices'>, message: string): void {
  if (!notices.has(message)) warning(logLine(message));
  notices.add(message);
}

/** A report's place as people know it. */
export function shownPath(step: WorkflowStep, path: string): string {
  return repositoryPath(path.startsWith(step.temp) ? { root: step.temp } : step, path);
}

/** The toolkit tells Enterprise Server by its host name, but does not export the test. */
function isHosted(serverUrl: string): boolean {
  return /^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(serverUrl).hostname);
}
