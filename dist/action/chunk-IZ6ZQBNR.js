import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  glob
} from "./chunk-2IXSW4MY.js";
import {
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  getOctokit,
  require_light,
  retry
} from "./chunk-SVLF3YMO.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/render/plain.ts
import { stripVTControlCharacters } from "node:util";
var UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
function oneLine(text, limit = Infinity) {
  const line = stripVTControlCharacters(text).replace(UNPRINTABLE, " ").trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : line;
}
function logLine(text, limit) {
  return oneLine(text, limit).replaceAll("##[", "## [").replace(/^::/, ": :");
}
function shortName(name) {
  const line = oneLine(name);
  return line.length > 200 ? `${oneLine(line, 70)}${line.slice(-130).replace(/^[\udc00-\udfff]/, "")}` : line;
}

// ../../../../work/main/node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var import_light = __toESM(require_light(), 1);
var VERSION = "0.0.0-development";
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = import_light.default,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;

// src/action/github/api.ts
var PAGE_SIZE = 100;
var REST_VERSIONS = { hosted: "2026-03-10", enterprise: "2022-11-28" };
var Forbidden = class extends Error {
};
var NotFound = class extends Error {
};
var Api = class {
  constructor({ token, repository, server }, deadlines) {
    this.deadlines = deadlines;
    const [owner = "", repo = ""] = repository.split("/");
    this.#repo = { owner, repo };
    const mayWait = (seconds, _request, _octokit, retries) => {
      if (retries === 0 && seconds * 1e3 < deadlines.limit()) return true;
      this.#limitedUntil = Date.now() + seconds * 1e3;
      return false;
    };
    const options = {
      throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
      // A 429 is the throttling plugin's to retry, since it waits as long as GitHub asks.
      retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] }
    };
    this.#octokit = getOctokit(token, options, retry, throttling);
    this.#octokit.hook.before("request", ({ headers }) => {
      headers["x-github-api-version"] = REST_VERSIONS[server];
    });
  }
  deadlines;
  #octokit;
  #repo;
  #limitedUntil = 0;
  async call(ask, allowance) {
    this.#obeyRateLimit();
    try {
      return await this.deadlines.within(() => ask(this.#octokit, this.#repo), allowance);
    } catch (error) {
      this.#obeyRateLimit();
      const { status } = error;
      if (status === 403) throw new Forbidden(messageOf(error));
      throw status === 404 ? new NotFound(messageOf(error)) : error;
    }
  }
  #obeyRateLimit() {
    const seconds = Math.ceil((this.#limitedUntil - Date.now()) / 1e3);
    if (seconds > 0) throw new Error(`GitHub's rate limit lasts another ${seconds} seconds`);
  }
};

// src/action/names.ts
import { createHash } from "node:crypto";
var PREFIX = "quality-ratchet";
function hashOf(text, length) {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}
function slugOf(text) {
  const slug = (text.toLowerCase().match(/[a-z0-9]+/g) ?? ["x"]).join("-").slice(0, 40);
  return slug === text ? slug : `${slug}_${hashOf(text, 8)}`;
}
function refOf({ branch, pull }) {
  return pull ? `refs/pull/${pull.number}/merge` : `refs/heads/${branch}`;
}
function historyName(track) {
  return `${PREFIX}-history-v1-${slugOf(track.name)}-${hashOf(`${track.name}
${refOf(track)}`, 12)}`;
}
function reportName(name) {
  return `${PREFIX}-report-${slugOf(name)}`;
}
function verdictName(name) {
  return `${PREFIX}-verdict-${slugOf(name)}`;
}
function isOwnArtifact(artifactName) {
  return ["history", "report", "verdict"].some((kind) => artifactName.startsWith(`${PREFIX}-${kind}-`));
}

// src/action/stores/files.ts
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
var Unusable = class _Unusable extends Error {
  static refuseOver(maxBytes, bytes) {
    if (bytes > maxBytes) throw new _Unusable(`it is larger than ${maxBytes / 2 ** 20} MB`);
  }
};
async function writeFiles(folder, files) {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}
async function readFiles(folder) {
  const files = /* @__PURE__ */ new Map();
  for (const path of await glob("**", { cwd: folder, followSymbolicLinks: false })) {
    files.set(path, await readFile(join(folder, path)));
  }
  return files;
}
function sizeOf(files) {
  return [...files.values()].reduce((sum, content) => sum + content.length, 0);
}

// src/action/event.ts
var BRANCH_EVENTS = ["push", "schedule", "workflow_dispatch"];
function readEvent(name, ref, payload) {
  const { pull_request: pull, merge_group: group } = payload;
  if (pull) {
    const { number, base, head, labels = [] } = pull;
    const open = pull.state !== "closed";
    return {
      kind: "pull",
      number,
      base: { branch: base.ref, commit: base.sha },
      head: { branch: head.ref, commit: head.sha, fork: head.repo?.id !== base.repo?.id },
      labels,
      open,
      writes: open && name === "pull_request"
    };
  }
  if (group) {
    const number = queuedNumberOf(group.head_ref);
    const branch2 = branchOf(group.base_ref) ?? group.base_ref;
    return { kind: "queue", base: { branch: branch2, commit: group.base_sha }, number, writes: false };
  }
  const branch = branchOf(ref);
  return { kind: "branch", branch, writes: branch !== void 0 && BRANCH_EVENTS.includes(name) };
}
function readFinishedRun({ workflow_run: run }) {
  if (!run) return void 0;
  const { id: repositoryId, owner } = run.head_repository ?? { id: 0, owner: { login: "" } };
  return {
    run: { id: run.id, attempt: run.run_attempt },
    event: run.event,
    head: { owner: owner.login, repositoryId, branch: run.head_branch, commit: run.head_sha }
  };
}
function queuedNumberOf(ref) {
  return Number(/\/pr-(\d+)-\w+$/.exec(ref)?.[1]) || void 0;
}
function branchOf(ref) {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

export {
  oneLine,
  logLine,
  shortName,
  BRANCH_EVENTS,
  readEvent,
  readFinishedRun,
  queuedNumberOf,
  PAGE_SIZE,
  Forbidden,
  NotFound,
  Api,
  PREFIX,
  slugOf,
  refOf,
  historyName,
  reportName,
  verdictName,
  isOwnArtifact,
  Unusable,
  writeFiles,
  readFiles,
  sizeOf
};
