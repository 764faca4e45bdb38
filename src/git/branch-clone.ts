import { mkdir } from 'node:fs/promises';
import { credentialsFor, type Remote } from './fetch.js';
import { git, identity } from './run.js';

/** The tip of one remote branch, in a repository of its own. */
export class BranchClone {
  private readonly ref: string;

  constructor(
    readonly folder: string,
    private readonly remote: Remote,
    branch: string,
  ) {
    this.ref = `refs/heads/${branch}`;
  }

  async init(): Promise<void> {
    await mkdir(this.folder);
    await git(this.folder, ['init', '--quiet', '--template=']);
    // A link on the branch must not lead a write out of this folder.
    await git(this.folder, ['config', 'core.symlinks', 'false']);
  }

  /** `null` while the remote has no such branch. */
  async remoteTip(signal?: AbortSignal): Promise<string | null> {
    const refs = await this.transfer(['ls-remote', '--', this.remote.url, this.ref], signal);
    const rows = refs.split('\n').map((line) => line.split('\t'));
    return rows.find(([, ref]) => ref === this.ref)?.[0] ?? null;
  }

  /** Drops what is here for what the remote has. Returns the new tip. */
  async resetToRemote(signal?: AbortSignal): Promise<string> {
    await this.transfer(
      ['fetch', '--quiet', '--no-tags', '--depth=1', '--', this.remote.url, this.ref],
      signal,
    );
    await git(this.folder, ['reset', '--quiet', '--hard', 'FETCH_HEAD']);
    return git(this.folder, ['rev-parse', 'HEAD']);
  }

  async commitAll(message: string, author: { name: string; email: string }): Promise<void> {
    await git(this.folder, ['add', '--all', '--force']);
    const flags = ['--quiet', '--allow-empty', '--no-verify', '--no-gpg-sign', `--message=${message}`];
    await git(this.folder, ['commit', ...flags], { env: identity(author.name, author.email) });
  }

  /** Never forces. */
  async push(signal?: AbortSignal): Promise<void> {
    await this.transfer(
      ['push', '--quiet', '--no-verify', '--', this.remote.url, `HEAD:${this.ref}`],
      signal,
    );
  }

  private transfer(args: string[], signal: AbortSignal | undefined): Promise<string> {
    return git(this.folder, args, { env: credentialsFor(this.remote), signal });
  }
}
