// Octokit, with what it lacks: a deadline on every call, retries, and care with rate limits.
import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { PREFIX } from '../names.js';
import type { Allowance, Deadlines } from './deadlines.js';

type Octokit = ReturnType<typeof getOctokit>;
type Reply = Awaited<ReturnType<Octokit['request']>>;

export const PAGE_SIZE = 100;

// Enterprise Server may not know the newer one yet.
const REST_VERSIONS = { hosted: '2026-03-10', enterprise: '2022-11-28' };
const RETRY_SECONDS = [1, 4];

export interface ApiAccess {
  token: string;
  apiUrl: string;
  /** As `owner/name`. */
  repository: string;
  server: keyof typeof REST_VERSIONS;
}

interface Download extends Allowance {
  read: (body: AsyncIterable<Uint8Array>) => Promise<Buffer>;
}

/** The token lacks a permission. A rate limit, which is also a 403, is never this. */
export class Forbidden extends Error {}

export class NotFound extends Error {}

export class Api {
  readonly rest: Octokit['rest'];
  readonly paginate: Octokit['paginate'];
  readonly graphql: Octokit['graphql'];
  /** The parameters that name this repository. */
  readonly repo: { owner: string; repo: string };
  #limitedUntil = 0;

  constructor(
    { token, apiUrl, repository, server }: ApiAccess,
    private readonly deadlines: Deadlines,
  ) {
    // A `request` option here would replace the toolkit's own, which holds the proxy.
    const octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: PREFIX });
    octokit.hook.wrap('request', (send, options) => {
      if (Date.now() < this.#limitedUntil) throw this.#rateLimit();
      const { download } = options.request as { download?: Download };
      return deadlines.within(async (signal) => {
        // Octokit's own hook sees only this object, so a copy would not do.
        options.headers['x-github-api-version'] = REST_VERSIONS[server];
        options.request = { ...options.request, signal, parseSuccessResponseBody: !download };
        return withBody(await this.#retry(async () => send(options), options.method, signal), download);
      }, download);
    });
    ({ rest: this.rest, paginate: this.paginate, graphql: this.graphql } = octokit);
    const [owner = '', repo = ''] = repository.split('/');
    this.repo = { owner, repo };
  }

  /** The bytes of an answer, read within the call's deadline. `call` must pass `request` on to Octokit. */
  async download(
    call: (request: { download: Download }) => Promise<{ data: unknown }>,
    download: Download,
  ): Promise<Buffer> {
    return (await call({ download })).data as Buffer;
  }

  async #retry(send: () => Promise<Reply>, method: string, signal: AbortSignal): Promise<Reply> {
    // After a server error a POST may have taken effect all the same, and a retry would double it.
    const pauses = method === 'POST' ? [] : [...RETRY_SECONDS];
    for (let tries = 1; ; tries++) {
      let pause = pauses.shift();
      try {
        return await send();
      } catch (error) {
        // There is no response when the connection failed.
        const { response } = error as { response?: Reply };
        const limited = response && limitedSeconds(response);
        if (limited !== undefined) pause = this.#waitOut(limited, tries);
        else if (response && (response.status < 500 || pause === undefined)) throw errorFor(response);
        else if (pause === undefined) throw error;
      }
      await sleep(pause * 1000, undefined, { signal });
    }
  }

  /** A short rate limit is waited out once. While a longer one lasts, no call is made. */
  #waitOut(seconds: number, tries: number): number {
    if (tries === 1 && seconds * 1000 < this.deadlines.limit()) return seconds;
    this.#limitedUntil = Date.now() + seconds * 1000;
    throw this.#rateLimit();
  }

  #rateLimit(): Error {
    return new Error(
      `GitHub's rate limit lasts another ${Math.ceil((this.#limitedUntil - Date.now()) / 1000)} seconds`,
    );
  }
}

async function withBody(reply: Reply, download?: Download): Promise<Reply> {
  if (download) return { ...reply, data: await download.read(reply.data as AsyncIterable<Uint8Array>) };
  // Octokit returns JSON that was cut short as a string, which `paginate` would take for an empty list.
  if (reply.status !== 204 && typeof reply.data === 'string') throw new Error('the answer is not valid JSON');
  return reply;
}

function errorFor(reply: Reply): Error {
  const message = messageIn(reply);
  if (reply.status === 403) return new Forbidden(message);
  return reply.status === 404 ? new NotFound(message) : new Error(message);
}

/** Octokit's own message can be a whole page of HTML. */
function messageIn({ status, data }: Reply): string {
  return (data as { message?: string } | null)?.message ?? `status ${status}`;
}

/** How long GitHub asks us to wait, if this is a rate limit. Where it does not say, its manual says a minute. */
function limitedSeconds(reply: Reply): number | undefined {
  const { status, headers } = reply;
  if (status !== 403 && status !== 429) return undefined;
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']);
  if (headers['x-ratelimit-remaining'] === '0') {
    return Math.max(1, Number(headers['x-ratelimit-reset']) - Date.now() / 1000 + 1 || 60);
  }
  return status === 429 || /rate limit/i.test(messageIn(reply)) ? 60 : undefined;
}
