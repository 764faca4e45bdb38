import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  AGENTS
} from "./chunk-K2PD5SQM.js";
import {
  readState,
  stateJson,
  withLockedFile
} from "./chunk-IXUBFDB7.js";

// src/agents/activity.ts
import { mkdirSync, statSync as statSync2, writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/agents/conversation-store.ts
import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
var KEPT = 100;
var LOCKING = { staleSeconds: 20, waitSeconds: 300 };
var ConversationStore = class {
  /** `series` keeps apart hooks that follow the same session with different flags. */
  constructor(repository, series, session) {
    this.repository = repository;
    this.folderIn = (gitDir) => join(conversationsFolder(gitDir), digest(series));
    this.file = `${digest(session)}.json`;
    this.log = logOf(this.pathIn(repository.gitDir));
  }
  repository;
  /** The output of the last run. */
  log;
  folderIn;
  file;
  locked(work) {
    return withLockedFile(
      this.pathIn(this.repository.gitDir),
      LOCKING,
      (write) => work((conversation) => write(stateJson({ conversation })))
    );
  }
  read() {
    return readConversation(this.pathIn(this.repository.gitDir));
  }
  /** This session, as it was in the worktree that the agent came from. */
  readFromOtherWorktree() {
    const { commonDir } = this.repository;
    const paths = [commonDir, ...entriesOf(join(commonDir, "worktrees"))].map((dir) => this.pathIn(dir));
    return readConversation(newestFirst(paths.filter(existsSync))[0]);
  }
  /** A cleared or forked context arrives under a new session id, with no word of the old one. */
  readMostRecent() {
    return readConversation(this.newestFirst()[0]);
  }
  forgetOldest() {
    for (const path of this.newestFirst().slice(KEPT))
      for (const file of [path, logOf(path)]) rmSync(file, { force: true });
  }
  pathIn(gitDir) {
    return join(this.folderIn(gitDir), this.file);
  }
  newestFirst() {
    return newestFirst(statesIn(this.folderIn(this.repository.gitDir)));
  }
};
async function readConversations(gitDir) {
  const paths = entriesOf(conversationsFolder(gitDir)).flatMap(statesIn);
  return (await Promise.all(paths.map(readConversation))).filter((found) => found !== void 0);
}
async function readConversation(path) {
  try {
    const state = path === void 0 ? null : await readState(path);
    return state?.conversation;
  } catch {
    return void 0;
  }
}
function conversationsFolder(gitDir) {
  return join(gitDir, "quality-ratchet", "conversations");
}
function logOf(state) {
  return state.replace(/json$/, "log");
}
function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
function entriesOf(folder) {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}
function statesIn(folder) {
  return entriesOf(folder).filter((path) => path.endsWith(".json"));
}
function newestFirst(paths) {
  const times = new Map(paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
  return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
}

// src/agents/activity.ts
function markOf({ commonDir }, agent) {
  return join2(commonDir, "quality-ratchet", "fired", agent);
}
function noteFired(repository, agent) {
  const mark = markOf(repository, agent);
  mkdirSync(dirname(mark), { recursive: true });
  writeFileSync(mark, "\n");
}
function lastFired(repository) {
  return Object.fromEntries(
    AGENTS.flatMap((agent) => {
      const time = statSync2(markOf(repository, agent), { throwIfNoEntry: false })?.mtime;
      return time ? [[agent, time]] : [];
    })
  );
}
async function responseCounts(gitDir) {
  return new Map((await readConversations(gitDir)).map(({ id, responses }) => [id, responses]));
}

export {
  ConversationStore,
  noteFired,
  lastFired,
  responseCounts
};
