// A job on a runner: a fresh checkout, a token, and the bundled action as a child process.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { BUNDLE } from '../bundle.js';
import { Project, REPOSITORY as THIS_REPOSITORY, run as runProgram, scratchFolder } from '../project.js';
import {
  FORK_ID,
  REPOSITORY,
  REPOSITORY_ID,
  type Account,
  type Permissions,
  type Run,
  type State,
} from './model.js';

export const ACTIONS_BOT: Account = { login: 'github-actions[bot]', type: 'Bot' };
export const READ_ONLY: Permissions = { contents: 'read', actions: 'read', 'pull-requests': 'read' };
const RECOMMENDED: Permissions = { ...READ_ONLY, 'pull-requests': 'write' };

export interface JobOptions {
  /** Written into the workspace, as the steps before the action would. */
  files?: Record<string, unknown>;
  permissions?: Permissions;
  account?: Account;
  /** As the inputs of actions/checkout; `false` for a job that has no such step. */
  checkout?: false | { ref?: string; fetchDepth?: number; persistCredentials?: boolean; filter?: string };
  enterprise?: boolean;
  /** Where the action's files are, if not in this repository. */
  actionFolder?: string;
  env?: Record<string, string>;
}

export interface StepResult {
  code: number;
  log: string;
  summary: string;
  outputs: Record<string, string>;
  /** The log's `::error`, `::warning` and `::notice` lines. */
  annotations: string[];
  /** The content of the `verdict-file` output. */
  verdict?: Record<string, unknown>;
}

type Inputs = Record<string, string | number | boolean>;

interface Manifest {
  inputs: Record<string, { default?: string }>;
  outputs: Record<string, object>;
  runs: { main: string };
}

const manifest: Manifest = parse(readFileSync(join(THIS_REPOSITORY, 'action.yml'), 'utf8'));

function assertDeclared(used: object, declared: object): void {
  const unknown = Object.keys(used).find((name) => !(name in declared));
  if (unknown) throw new Error(`action.yml does not declare ${unknown}`);
}

export class Job {
  // A runner's folders have no space in their names, and the toolkit's cache relies on that.
  readonly workspace = new Project({}, scratchFolder('ratchet-work-'));
  readonly temp = new Project({}, scratchFolder('ratchet-temp-'));
  readonly token = `ghs_${randomUUID().replaceAll('-', '')}`;
  readonly #runtimeToken: string;

  constructor(
    readonly state: State,
    readonly run: Run,
    readonly options: JobOptions = {},
  ) {
    const jobId = randomUUID();
    const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${run.id}:${jobId}` }));
    this.#runtimeToken = `e30.${claims.toString('base64url')}.x`;
    const restricted = run.event === 'pull_request' && run.headRepositoryId === FORK_ID;
    const { permissions = restricted ? READ_ONLY : RECOMMENDED, account = ACTIONS_BOT } = options;
    state.callers.set(this.token, { run, jobId, account, permissions });
    state.callers.set(this.#runtimeToken, { run, jobId, account, permissions: {} });
    if (options.checkout !== false) this.#checkOut(options.checkout);
    this.workspace.write(options.files ?? {});
  }

  get #serverUrl(): string {
    return this.options.enterprise ? this.state.url : this.state.serverUrl;
  }

  #checkOut({ ref = this.run.sha, fetchDepth = 1, persistCredentials = false, filter = '' } = {}): void {
    const depth = fetchDepth ? [`--depth=${fetchDepth}`] : [];
    this.workspace.git('init', '--quiet');
    this.workspace.git('remote', 'add', 'origin', pathToFileURL(this.state.gitDir).href);
    this.workspace.git(
      'fetch',
      '--quiet',
      '--no-tags',
      '--refmap=',
      ...depth,
      ...(filter ? [`--filter=${filter}`] : []),
      'origin',
      ref,
    );
    this.workspace.git('checkout', '--quiet', '--detach', ref);
    this.workspace.git('remote', 'set-url', 'origin', `${this.#serverUrl}/${REPOSITORY}`);
    if (persistCredentials) {
      const header = `AUTHORIZATION: basic ${btoa(`x-access-token:${this.token}`)}`;
      this.workspace.git('config', `http.${this.#serverUrl}/.extraheader`, header);
    }
  }

  environment(): Record<string, string> {
    const { state, run } = this;
    const services: Record<string, string> = this.options.enterprise
      ? { ACTIONS_CACHE_URL: `${state.url}/` }
      : { ACTIONS_RESULTS_URL: `${state.url}/`, ACTIONS_CACHE_SERVICE_V2: 'true' };
    return {
      ...services,
      ACTIONS_RUNTIME_TOKEN: this.#runtimeToken,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: state.url,
      GITHUB_SERVER_URL: this.#serverUrl,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_REPOSITORY_ID: String(REPOSITORY_ID),
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: this.temp.path('event.json'),
      GITHUB_REF: run.ref,
      GITHUB_SHA: run.sha,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_WORKSPACE: this.workspace.root,
      GITHUB_OUTPUT: this.temp.path('output'),
      GITHUB_STEP_SUMMARY: this.temp.path('summary'),
      GITHUB_ENV: this.temp.path('env'),
      GITHUB_PATH: this.temp.path('path'),
      GITHUB_STATE: this.temp.path('state'),
      RUNNER_TEMP: this.temp.root,
      no_proxy: '*',
      ...this.options.env,
    };
  }

  /** The program and the environment of one `uses:` step, with `inputs` as its `with:`. */
  prepareStep(inputs: Inputs = {}): { main: string; env: Record<string, string> } {
    assertDeclared(inputs, manifest.inputs);
    const env = this.environment();
    for (const [name, input] of Object.entries(manifest.inputs)) {
      const value = String(inputs[name] ?? input.default ?? '');
      env[`INPUT_${name.toUpperCase()}`] = value.replace('${{ github.token }}', this.token);
    }
    this.temp.write({
      'event.json': this.run.payload,
      output: '',
      summary: '',
      env: '',
      path: '',
      state: '',
    });
    return { main: join(this.options.actionFolder ?? BUNDLE, manifest.runs.main), env };
  }

  /** Runs one `uses:` step. */
  async action(inputs: Inputs = {}): Promise<StepResult> {
    const { main, env } = this.prepareStep(inputs);
    const { code, stdout, stderr } = await runProgram(process.execPath, [main], {
      cwd: this.workspace.root,
      env,
    });

    const assignments = this.temp.read('output').matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2\r?$/gm);
    const outputs = Object.fromEntries([...assignments].map(([, name, , value]) => [name, value]));
    assertDeclared(outputs, manifest.outputs);
    const log = stdout + stderr;
    return {
      code,
      log,
      outputs,
      summary: this.temp.read('summary'),
      annotations: log.split(/\r?\n/).filter((line) => /^\s*::(error|warning|notice)/.test(line)),
      verdict: outputs['verdict-file'] && JSON.parse(readFileSync(outputs['verdict-file'], 'utf8')),
    };
  }
}
