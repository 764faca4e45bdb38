// What the stand-in knows, and the shape of its routes.
import type { IncomingHttpHeaders } from 'node:http';
import type { components } from '@octokit/openapi-types';

export const OWNER = 'acme';
export const REPOSITORY = `${OWNER}/widgets`;
export const REPOSITORY_ID = 1;
export const FORK_OWNER = 'contributor';
export const FORK_ID = 2;
export const DEFAULT_BRANCH = 'main';

type Some<T> = T extends object ? { [Key in keyof T]?: Some<T[Key]> } : T;

/** The part of one of GitHub's REST schemas that the stand-in fills in. */
export type Schema<Name extends keyof components['schemas']> = Some<components['schemas'][Name]>;

export type Scope = 'actions' | 'contents' | 'pull-requests';
export type Permissions = Partial<Record<Scope, 'read' | 'write'>>;

export interface Account {
  login: string;
  type: 'User' | 'Bot';
}

export interface Run {
  id: number;
  attempt: number;
  event: string;
  ref: string;
  sha: string;
  headBranch: string;
  headSha: string;
  headRepositoryId: number;
  /** A pull request's base, whose cache the run may read. */
  baseRef?: string;
  payload: object;
}

/** What a request's token stands for. */
export interface Caller {
  run: Run;
  jobId: string;
  account: Account;
  permissions: Permissions;
}

export interface CacheEntry {
  id: number;
  key: string;
  version: string;
  ref: string;
  blob: string;
  /** Absent while it is only reserved. */
  createdAt?: Date;
}

export interface Artifact {
  id: number;
  name: string;
  run: Run;
  jobId: string;
  attempt: number;
  blob: string;
  /** Absent until the upload is finalized. */
  createdAt?: Date;
  digest?: string;
  /** Stands for the blob's length, so that a test needs no huge blob. */
  size?: number;
  expired?: boolean;
}

export interface Pull {
  number: number;
  base: string;
  head: string;
  headSha: string;
  fork: boolean;
  labels: string[];
  mergeCommit?: string;
}

export interface Comment {
  id: number;
  pull: number;
  user: Account;
  body: string;
}

export class State {
  url = '';
  serverUrl = '';
  readonly callers = new Map<string, Caller>();
  readonly blobs = new Map<string, Buffer>();
  readonly runs: Run[] = [];
  readonly pulls: Pull[] = [];
  caches: CacheEntry[] = [];
  artifacts: Artifact[] = [];
  comments: Comment[] = [];
  /** GitHub documents no order for the list of artifacts. */
  artifactOrder: 'newest-first' | 'oldest-first' = 'newest-first';
  #lastId = 1000;
  #lastTime = 0;

  constructor(readonly gitDir: string) {}

  nextId(): number {
    return ++this.#lastId;
  }

  /** Never the same twice. */
  now(): Date {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return new Date(this.#lastTime);
  }
}

export interface Request {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** The groups of the route's pattern. */
  params: string[];
  body: Buffer;
  json: Record<string, string>;
  caller: Caller;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: object | Buffer;
}

export type Service = 'rest' | 'cache' | 'artifacts' | 'git';

export interface Route {
  service: Service;
  method: string;
  path: RegExp;
  /** Signed URLs carry no token. */
  anonymous?: boolean;
  needs?: [Scope, 'read' | 'write'];
  reply(request: Request, state: State): Reply | Promise<Reply>;
}

export const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } };
export const FORBIDDEN: Reply = { status: 403, body: { message: 'Resource not accessible by integration' } };

/** `route` is a method and a pattern below the repository, such as `GET /pulls/(\d+)`. */
export function rest(route: string, needs: Route['needs'], reply: Route['reply']): Route {
  const [method, path] = route.split(' ');
  return { service: 'rest', method, path: new RegExp(`^/repos/${REPOSITORY}${path}$`), needs, reply };
}

export function twirp(service: 'cache' | 'artifacts', method: string, reply: Route['reply']): Route {
  const name = service === 'cache' ? 'CacheService' : 'ArtifactService';
  const path = new RegExp(`^/twirp/github.actions.results.api.v1.${name}/${method}$`);
  return { service, method: 'POST', path, reply };
}

/** One page of a list, with its `link` header. */
export function paged<Item>({ url }: Request, items: Item[], wrap = (page: Item[]): object => page): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: wrap(items.slice((page - 1) * size, page * size)),
  };
}
