// A stand-in for GitHub on loopback, which the real toolkit libraries and real git talk to.
// Each method here is something that happens on GitHub; most return the workflow run that it starts.
import { createHash } from 'node:crypto';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { Project } from '../project.js';
import { newArtifactId } from './artifacts.js';
import { newBlob } from './blobs.js';
import { Job, type JobOptions } from './job.js';
import {
  DEFAULT_BRANCH,
  FORK_ID,
  FORK_OWNER,
  OWNER,
  REPOSITORY_ID,
  State,
  type Artifact,
  type Pull,
  type Run,
} from './model.js';
import { describePull } from './pulls.js';
import { Server } from './server.js';

export { ACTIONS_BOT, READ_ONLY } from './job.js';
export { NO_ANSWER, REJECTED, UNAVAILABLE } from './server.js';

type Files = Record<string, unknown>;

const repository = { id: REPOSITORY_ID, default_branch: DEFAULT_BRANCH };

export class GitHub {
  /** The repository on the server. */
  readonly origin = new Project();
  readonly state = new State(this.origin.root);
  readonly server = new Server(this.state);
  /** Where the people in a test make their commits. */
  readonly clone: Project;

  private constructor(files: Files) {
    this.origin.git('init', '--quiet', '--bare');
    this.origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    this.origin.git('config', 'uploadpack.allowFilter', 'true');
    this.clone = Project.inGit(files);
    this.#publish(`refs/heads/${DEFAULT_BRANCH}`);
  }

  /** `files` are the default branch's first commit. */
  static async start(files: Files = {}): Promise<GitHub> {
    const github = new GitHub(files);
    await github.server.listen();
    return github;
  }

  stop(): void {
    this.server.close();
  }

  /** Stores `text` in Git LFS, and returns what to commit in its place. */
  lfsPointer(text: string): string {
    const id = createHash('sha256').update(text).digest('hex');
    this.origin.write({ [`lfs/${id}`]: text });
    return `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize ${Buffer.byteLength(text)}\n`;
  }

  job(run: Run, options?: JobOptions): Job {
    return new Job(this.state, run, options);
  }

  /** A branch that does not exist yet starts at `from`. */
  push(files: Files = {}, branch = DEFAULT_BRANCH, from = DEFAULT_BRANCH): Run {
    return this.#runOnBranch('push', branch, this.#commit(files, branch, from));
  }

  pushTag(tag: string): Run {
    const sha = this.#tipOf(DEFAULT_BRANCH);
    return this.#startRun({ event: 'push', ref: `refs/tags/${tag}`, sha, headBranch: tag });
  }

  schedule(): Run {
    return Object.assign(this.#runOnBranch('schedule', DEFAULT_BRANCH), { payload: {} });
  }

  dispatch(branch = DEFAULT_BRANCH): Run {
    return this.#runOnBranch('workflow_dispatch', branch);
  }

  /** `updatePull` gives it its commits. */
  openPull(options: Partial<Pull> = {}): Pull {
    const number = this.state.pulls.length + 1;
    const defaults = { base: DEFAULT_BRANCH, head: `topic-${number}`, headSha: '', fork: false, labels: [] };
    const pull = { number, ...defaults, ...options };
    this.state.pulls.push(pull);
    return pull;
  }

  updatePull(pull: Pull, files: Files = {}): Run {
    pull.headSha = this.#commit(files, pull.fork ? `fork/${pull.head}` : pull.head, pull.base);
    return this.pullEvent(pull, 'synchronize');
  }

  /** Such as `labeled`. Once the pull request is merged, the run's ref is the base branch. */
  pullEvent(pull: Pull, action: string, event = 'pull_request'): Run {
    const described = describePull(pull);
    const base = { ...described.base, sha: this.#tipOf(pull.base) };
    const onBase = pull.mergeCommit !== undefined || event === 'pull_request_target';
    const ref = onBase ? `refs/heads/${pull.base}` : `refs/pull/${pull.number}/merge`;
    return this.#startRun({
      event,
      ref,
      sha: onBase ? base.sha : this.#mergeInto(base.sha, pull, ref),
      baseRef: `refs/heads/${pull.base}`,
      headBranch: pull.head,
      headSha: pull.headSha,
      headRepositoryId: pull.fork ? FORK_ID : REPOSITORY_ID,
      payload: { action, repository, pull_request: { ...described, base } },
    });
  }

  /** Behind another group, its base is that group's commit. */
  enqueue(pull: Pull, ahead?: Run): Run {
    const baseSha = ahead?.sha ?? this.#tipOf(pull.base);
    const headBranch = `gh-readonly-queue/${pull.base}/pr-${pull.number}-${baseSha}`;
    const ref = `refs/heads/${headBranch}`;
    const sha = this.#mergeInto(baseSha, pull, ref);
    const group = { base_sha: baseSha, base_ref: `refs/heads/${pull.base}`, head_sha: sha, head_ref: ref };
    const payload = { repository, merge_group: group };
    return this.#startRun({ event: 'merge_group', ref, sha, headBranch, payload });
  }

  merge(pull: Pull): Run {
    pull.mergeCommit = this.#mergeInto(this.#tipOf(pull.base), pull, `refs/heads/${pull.base}`);
    this.clone.git('branch', '--force', pull.base, pull.mergeCommit);
    return this.#runOnBranch('push', pull.base);
  }

  /** The `workflow_run` run that follows `run`. */
  complete(run: Run): Run {
    const owner = { login: run.headRepositoryId === FORK_ID ? FORK_OWNER : OWNER };
    const finished = {
      id: run.id,
      run_attempt: run.attempt,
      event: run.event,
      head_sha: run.headSha,
      head_branch: run.headBranch,
      head_repository: { id: run.headRepositoryId, owner },
      pull_requests: [],
    };
    const payload = { repository, workflow_run: finished };
    return Object.assign(this.#runOnBranch('workflow_run', DEFAULT_BRANCH), { payload });
  }

  /** Running all jobs again hides the earlier attempt's artifacts. */
  rerun(run: Run, jobs: 'all' | 'failed' = 'all'): Run {
    if (jobs === 'all') this.state.artifacts = this.state.artifacts.filter((a) => a.run.id !== run.id);
    return { ...run, attempt: run.attempt + 1 };
  }

  /** As actions/upload-artifact would. */
  upload(run: Run, name: string, files: Record<string, string | Uint8Array>): Artifact {
    const entries = Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? strToU8(content) : content,
    ]);
    const zip = Buffer.from(zipSync(Object.fromEntries(entries)));
    const id = newArtifactId(this.state);
    const artifact = {
      id,
      name,
      run,
      jobId: `job-${id}`,
      attempt: run.attempt,
      blob: newBlob(this.state, 'artifacts'),
      createdAt: this.state.now(),
      digest: `sha256:${createHash('sha256').update(zip).digest('hex')}`,
    };
    this.state.blobs.set(artifact.blob, zip);
    this.state.artifacts.push(artifact);
    return artifact;
  }

  /** The files of the run's latest artifact whose name starts with `prefix`. */
  download(run: Run, prefix: string): Record<string, Buffer> {
    const artifact = this.state.artifacts.findLast((a) => a.run.id === run.id && a.name.startsWith(prefix));
    if (!artifact) throw new Error(`Run ${run.id} has no artifact named ${prefix}*`);
    const files = Object.entries(unzipSync(this.state.blobs.get(artifact.blob)!));
    return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }

  evictCache(): void {
    this.state.caches = [];
  }

  commentsOn({ number }: Pull): string[] {
    return this.state.comments.filter(({ pull }) => pull === number).map(({ body }) => body);
  }

  #tipOf(branch: string): string {
    return this.clone.git('rev-parse', `refs/heads/${branch}`);
  }

  #publish(ref: string): void {
    this.clone.git('push', '--quiet', '--force', this.origin.root, `HEAD:${ref}`);
  }

  #commit(files: Files, branch: string, from: string): string {
    const start = this.clone.git('branch', '--list', branch) ? [branch] : ['-b', branch, from];
    this.clone.git('checkout', '--quiet', ...start);
    const sha = this.clone.commit(files, `Change ${this.state.nextId()}`);
    this.#publish(`refs/heads/${branch}`);
    return sha;
  }

  #mergeInto(base: string, pull: Pull, ref: string): string {
    this.clone.git('checkout', '--quiet', '--detach', base);
    this.clone.git('merge', '--quiet', '--no-ff', '--message', `Merge into ${ref}`, pull.headSha);
    this.#publish(ref);
    return this.clone.git('rev-parse', 'HEAD');
  }

  #runOnBranch(event: string, branch: string, sha = this.#tipOf(branch)): Run {
    return this.#startRun({ event, ref: `refs/heads/${branch}`, sha, headBranch: branch });
  }

  #startRun(known: Pick<Run, 'event' | 'ref' | 'sha' | 'headBranch'> & Partial<Run>): Run {
    const defaults = { headSha: known.sha, headRepositoryId: REPOSITORY_ID, payload: { repository } };
    const run = { id: this.state.nextId(), attempt: 1, ...defaults, ...known };
    this.state.runs.push(run);
    return run;
  }
}
