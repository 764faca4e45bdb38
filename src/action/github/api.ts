// The toolkit's own HTTP client carries these calls, as it does those of the cache and the artifacts. Octokit would
// bring a second HTTP stack, whose start costs a sixth of a small run.
import type { IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '@actions/http-client';
import type { components } from '@octokit/openapi-types';
import { PREFIX } from '../names.js';
import type { Allowance, Deadlines } from './deadlines.js';

/** What GitHub answers, by the name in its OpenAPI description. */
export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];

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

export interface Call extends Allowance {
  method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  query?: Record<string, string | number>;
  body?: object;
  accept?: string;
}

/** The token lacks a permission. A rate limit, which is also a 403, is never this. */
export class Forbidden extends Error {}

export class NotFound extends Error {}

/** GitHub's API, with a deadline on every call. A path is below this repository, unless it starts with `/`. */
export class Api {
  readonly #client = new HttpClient(PREFIX, [], { keepAlive: true });
  #limitedUntil = 0;

  constructor(
    private readonly access: ApiAccess,
    private readonly deadlines: Deadlines,
  ) {}

  json<Reply>(path: string, call: Call = {}): Promise<Reply> {
    return this.read(path, call, json) as Promise<Reply>;
  }

  async read<Reply>(
    path: string,
    call: Call,
    consume: (body: IncomingMessage) => Promise<Reply>,
  ): Promise<Reply> {
    if (Date.now() < this.#limitedUntil) throw this.#rateLimit();
    return this.deadlines.within(async (signal) => consume(await this.#succeed(path, call, signal)), call);
  }

  async #succeed(path: string, call: Call, signal: AbortSignal): Promise<IncomingMessage> {
    // After a server error a POST may have taken effect all the same, and a retry would double it.
    const pauses = call.method === 'POST' ? [] : [...RETRY_SECONDS];
    for (let tries = 1; ; tries++) {
      const response = await this.#send(path, call).catch((error: unknown) => {
        if (pauses.length === 0) throw error;
      });
      let pause = pauses.shift();
      if (response) {
        const { statusCode: status = 500 } = response;
        if (status < 300) return response;
        const message = await problemIn(response);
        const limited = limitedSeconds(response, message);
        if (limited !== undefined) pause = this.#waitOut(limited, tries);
        else if (status === 403) throw new Forbidden(message);
        else if (status === 404) throw new NotFound(message);
        else if (status < 500 || pause === undefined) throw new Error(message);
      }
      await sleep((pause ?? 0) * 1000, undefined, { signal });
    }
  }

  async #send(path: string, { method = 'GET', query = {}, body, accept }: Call): Promise<IncomingMessage> {
    const { apiUrl, repository, token, server } = this.access;
    const url = new URL(path.startsWith('/') ? apiUrl + path : `${apiUrl}/repos/${repository}/${path}`);
    // Enterprise Server has GraphQL beside REST, not below it.
    url.pathname = url.pathname.replace(/^\/api\/v3\/graphql$/, '/api/graphql');
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
    // Given with each request, the token is dropped when a download is redirected to another host.
    const headers = {
      authorization: `Bearer ${token}`,
      accept: accept ?? 'application/vnd.github+json',
      'x-github-api-version': REST_VERSIONS[server],
      ...(body && { 'content-type': 'application/json' }),
    };
    return (await this.#client.request(method, url.href, body ? JSON.stringify(body) : null, headers))
      .message;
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

/** For a path that holds a file's or a branch's name. */
export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

async function problemIn(response: IncomingMessage): Promise<string> {
  const body = await text(response);
  try {
    return (JSON.parse(body) as { message?: string }).message ?? `status ${response.statusCode ?? ''}`;
  } catch {
    return `status ${response.statusCode ?? ''}`;
  }
}

/** How long GitHub asks us to wait, if this is a rate limit. Where it does not say, its manual says a minute. */
function limitedSeconds(
  { statusCode: status, headers }: IncomingMessage,
  message: string,
): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']);
  if (headers['x-ratelimit-remaining'] === '0') {
    return Math.max(1, Number(headers['x-ratelimit-reset']) - Date.now() / 1000 + 1 || 60);
  }
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}
