// The stand-in's HTTP server: tokens, permissions, a log of calls, and faults.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { artifactRoutes } from './artifacts.js';
import { blobRoutes } from './blobs.js';
import { cacheRoutes } from './cache.js';
import { commitRoutes } from './commits.js';
import { FORBIDDEN, NOT_FOUND } from './model.js';
import type { Caller, Reply, Route, Service, State } from './model.js';
import { pullRoutes } from './pulls.js';

const ROUTES = [...cacheRoutes, ...artifactRoutes, ...blobRoutes, ...pullRoutes, ...commitRoutes];

export interface Call {
  service: Service;
  /** Such as `GET /repos/acme/widgets/pulls/1`. */
  route: string;
  runId?: number;
  /** The REST version that it names. */
  version?: string | string[];
}

/** Sees each call first. It may delay it, answer it, or return nothing to let it through. */
export type Fault = (call: Call) => Reply | undefined | Promise<Reply | undefined>;

export const UNAVAILABLE: Reply = { status: 503, body: { message: 'Service Unavailable' } };
/** A failure that the toolkit does not retry, so a test has nothing to wait for. */
export const REJECTED: Reply = { status: 400, body: { message: 'Bad Request' } };
export const NO_ANSWER = new Promise<never>(() => {});

function tokenOf({ headers: { authorization = '' } }: IncomingMessage): string {
  const [scheme, value = ''] = authorization.split(' ');
  return /^basic$/i.test(scheme) ? Buffer.from(value, 'base64').toString().split(':')[1] : value;
}

function permits({ permissions }: Caller, needs: Route['needs']): boolean {
  return !needs || permissions[needs[0]] === 'write' || permissions[needs[0]] === needs[1];
}

export class Server {
  calls: Call[] = [];
  fault: Fault | undefined;
  readonly #http = createServer(async (request, response) => {
    const {
      status = 200,
      headers,
      body,
    } = await this.#answer(request).catch((error): Reply => ({
      status: 500,
      body: { message: String(error) },
    }));
    const isJson = body && !Buffer.isBuffer(body);
    response.statusCode = status;
    if (isJson) response.setHeader('content-type', 'application/json');
    for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
    response.end(isJson ? JSON.stringify(body) : body);
  });

  constructor(readonly state: State) {}

  async listen(): Promise<void> {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.#http.address() as AddressInfo;
    this.state.url = `http://127.0.0.1:${port}`;
    // The toolkit takes any other host for Enterprise Server.
    this.state.serverUrl = `http://github.localhost:${port}`;
  }

  close(): void {
    this.#http.close().closeAllConnections();
  }

  async #answer(request: IncomingMessage): Promise<Reply> {
    const { method = '', headers } = request;
    const url = new URL(request.url!, this.state.url);
    const body = await buffer(request);
    const route = ROUTES.find(
      (candidate) => candidate.method === method && candidate.path.test(url.pathname),
    );
    if (!route) return NOT_FOUND;
    const caller = this.state.callers.get(tokenOf(request))!;
    const call = {
      service: route.service,
      route: `${method} ${url.pathname}`,
      runId: caller?.run.id,
      version: headers['x-github-api-version'],
    };
    this.calls.push(call);
    const injected = await this.fault?.(call);
    if (injected) return injected;

    if (request.headersDistinct.authorization?.[1]) {
      return { status: 400, body: Buffer.from('Duplicate header: "Authorization"') };
    }
    if (!route.anonymous && !caller) return { status: 401, body: { message: 'Bad credentials' } };
    if (caller && !permits(caller, route.needs)) return FORBIDDEN;
    const json = headers['content-type']?.includes('json') && body.length ? JSON.parse(body.toString()) : {};
    const params = route.path.exec(url.pathname)!.slice(1);
    return route.reply({ method, url, headers, params, body, json, caller }, this.state);
  }
}
