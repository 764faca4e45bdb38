import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { messageOf } from '../../engine/refusal.js';
import type { Allowance, Deadlines } from './deadlines.js';

type Octokit = ReturnType<typeof getOctokit>;

/** Spread into a request's parameters. */
type Repo = Record<'owner' | 'repo', string>;

export const PAGE_SIZE = 100;

// Enterprise Server may not know the newer one yet.
const REST_VERSIONS = { hosted: '2026-03-10', enterprise: '2022-11-28' };

export interface ApiAccess {
  token: string;
  /** As `owner/name`. */
  repository: string;
  server: keyof typeof REST_VERSIONS;
}

/** The token lacks a permission. A rate limit, which is also a 403, is never this. */
export class Forbidden extends Error {}

export class NotFound extends Error {}

/** GitHub's API for this repository, with a deadline on every call. */
export class Api {
  readonly #octokit: Octokit;
  readonly #repo: Repo;
  #limitedUntil = 0;

  constructor(
    { token, repository, server }: ApiAccess,
    private readonly deadlines: Deadlines,
  ) {
    const [owner = '', repo = ''] = repository.split('/');
    this.#repo = { owner, repo };
    const mayWait = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean => {
      if (retries === 0 && seconds * 1000 < deadlines.limit()) return true;
      this.#limitedUntil = Date.now() + seconds * 1000;
      return false;
    };
    const options = {
      throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
      // A 429 is the throttling plugin's to retry, since it waits as long as GitHub asks.
      retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    };
    this.#octokit = getOctokit(token, options, retry, throttling);
    this.#octokit.hook.before('request', ({ headers }) => {
      headers['x-github-api-version'] = REST_VERSIONS[server];
    });
  }

  async call<T>(ask: (octokit: Octokit, repo: Repo) => Promise<T>, allowance?: Allowance): Promise<T> {
    this.#obeyRateLimit();
    try {
      return await this.deadlines.within(() => ask(this.#octokit, this.#repo), allowance);
    } catch (error) {
      this.#obeyRateLimit();
      const { status } = error as { status?: number };
      if (status === 403) throw new Forbidden(messageOf(error));
      throw status === 404 ? new NotFound(messageOf(error)) : error;
    }
  }

  #obeyRateLimit(): void {
    const seconds = Math.ceil((this.#limitedUntil - Date.now()) / 1000);
    if (seconds > 0) throw new Error(`GitHub's rate limit lasts another ${seconds} seconds`);
  }
}
