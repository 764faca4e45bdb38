import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  agentNamed,
  parsePayload,
  readEvent,
  senderOf
} from "./chunk-HWL5OBOW.js";
import {
  firstTime
} from "./chunk-KJRALJSG.js";
import {
  require_proper_lockfile,
  writeFileSync
} from "./chunk-2G2WEXXQ.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  git,
  tryGit
} from "./chunk-OPG7CT5P.js";
import {
  oneLine
} from "./chunk-ZDXYRTD6.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/cli/commands/hook.ts
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";

// src/agents/answer.ts
import { randomUUID } from "node:crypto";

// src/agents/conversation-store.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
var VERSION = 1;
var KEPT = 100;
var LOCKING = {
  realpath: false,
  stale: 2e4,
  retries: { retries: 3e3, minTimeout: 100, maxTimeout: 100 }
};
function digest(text2) {
  return createHash("sha256").update(text2).digest("hex").slice(0, 16);
}
var ConversationStore = class {
  folder;
  path;
  /** `series` keeps apart hooks that follow the same session with different flags. */
  constructor(gitDir, series, session) {
    this.folder = join(gitDir, "quality-ratchet", "conversations", digest(series));
    this.path = join(this.folder, `${digest(session)}.json`);
  }
  async locked(work) {
    mkdirSync(this.folder, { recursive: true });
    const release = await (0, import_proper_lockfile.lock)(this.path, { ...LOCKING, onCompromised: () => void 0 });
    try {
      return await work();
    } finally {
      await release().catch(() => void 0);
    }
  }
  read() {
    return load(this.path);
  }
  /** A cleared or forked context arrives under a new session id, with no word of the old one. */
  readMostRecent() {
    const [path] = this.newestFirst();
    return path === void 0 ? void 0 : load(path);
  }
  write(conversation) {
    writeFileSync(this.path, JSON.stringify({ version: VERSION, conversation }), { fsync: false });
  }
  forgetOldest() {
    for (const path of this.newestFirst().slice(KEPT)) rmSync(path, { force: true });
  }
  newestFirst() {
    const paths = readdirSync(this.folder).flatMap(
      (name) => name.endsWith(".json") ? join(this.folder, name) : []
    );
    const times = new Map(
      paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0])
    );
    return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
  }
};
function load(path) {
  try {
    const stored = JSON.parse(readFileSync(path, "utf8"));
    return stored.version === VERSION ? stored.conversation : void 0;
  } catch {
    return void 0;
  }
}

// src/agents/decide.ts
var WAY_OUT = "Restore the behaviour. Do not skip, delete or weaken a test or a check to get past this. If the change is right, or you cannot fix it, stop and tell the person why: it is for them to decide.";
function afterResponse(conversation, continued) {
  const { watch, responses } = conversation;
  const open = watch?.open;
  const blockedFor = new Set(conversation.blockedFor);
  const keys = open?.keys ?? [];
  const blocks = !continued && keys.some((key) => !blockedFor.has(key));
  const survived = open !== void 0 && !blocks && blockedFor.size > 0;
  conversation.blockedFor = blocks ? keys : keys.filter((key) => blockedFor.has(key));
  conversation.justBlocked = blocks;
  const toPerson = [];
  if (open && !blocks && firstTime(conversation, `open ${open.summary}`)) {
    toPerson.push(`${open.summary} If that is intended: quality-ratchet accept --reason "why"`);
  }
  const settings = watch?.config.settings;
  const long = settings && responses >= settings.maxResponses && settings.rules["long-conversation"] !== "off";
  const cause = survived && "An error has outlasted a block." || open?.trend && "Quality has been falling over several responses." || long && `This conversation has reached ${counted(responses, "response")}.`;
  if (cause && firstTime(conversation, "reset")) {
    toPerson.push(
      `${cause} Reset the context (/clear, or a new chat): that often helps.${lastGood(watch?.baseline)}`
    );
  }
  const block = blocks && open ? `quality-ratchet: this conversation made the project worse.

${open.report}

${WAY_OUT}` : void 0;
  return { block, toPerson };
}
function atStart({ watch }, carriedOver) {
  const tests = watch?.baseline?.tests;
  if (!watch?.baseline) return void 0;
  if (watch.open) {
    return `quality-ratchet: the baseline from before this context still stands, and these errors are open.

${watch.open.report}

${WAY_OUT}`;
  }
  const counts = tests ? ` with ${counted(tests.passed, "test")} passing` : "";
  const failing = tests?.failed ? ` ${counted(tests.failed, "test")} already failed there, which is not held against you.` : "";
  const which = carriedOver ? "the baseline from before this context still stands" : "the baseline was taken";
  return `quality-ratchet: ${which}${counts}.${failing} The tests run again after each response that changes a file.`;
}
function lastGood(checkpoint) {
  if (!checkpoint) return "";
  const { response_count: response, timestamp, commit, tree } = checkpoint;
  const when = response ? `after response ${response}` : "the conversation's start";
  const place = [
    `${timestamp.slice(0, 16).replace("T", " ")} UTC`,
    commit && `commit ${commit.slice(0, 7)}`
  ].filter(Boolean);
  const diff = tree ? ` To see what changed since: git diff ${tree.slice(0, 12)}` : "";
  return ` The last good checkpoint is ${when} (${place.join(", ")}).${diff}`;
}

// src/agents/deliveries.ts
var ECHO_MS = 2e3;
function isEcho(event, arrivedAt, last) {
  if (last?.event.kind !== event.kind || last.event.source !== event.source) return false;
  const [mine, theirs] = [event.traits, last.event.traits];
  const known = (trait) => mine[trait] !== void 0 && theirs[trait] !== void 0;
  const differs = (trait) => known(trait) && mine[trait] !== theirs[trait];
  if (Boolean(event.continued) !== Boolean(last.event.continued) || differs("turn")) return false;
  const soon = arrivedAt < last.answeredAt + ECHO_MS;
  if (event.route !== last.event.route) return soon || known("turn");
  if (differs("time") || differs("transcript") || differs("words")) return false;
  return soon || known("turn") || known("time");
}

// src/agents/fingerprint.ts
import { createHash as createHash2 } from "node:crypto";
import { lstatSync } from "node:fs";
import { join as join2 } from "node:path";
var FIELDS = { "1": 8, u: 10, "?": 1 };
function readStatus(cwd) {
  const flags = [
    "--porcelain=v2",
    "-z",
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    "--untracked-files=all"
  ];
  return git(cwd, ["status", ...flags]);
}
function fingerprintOf(root, status, otherFiles) {
  const listed = status.split("\0").flatMap((line) => {
    const fields = FIELDS[line.charAt(0)];
    return fields ? join2(root, line.split(" ").slice(fields).join(" ")) : [];
  });
  const hash = createHash2("sha256").update(status);
  for (const path of [...listed, ...otherFiles]) hash.update(stampOf(path));
  return hash.digest("hex");
}
function stampOf(path) {
  try {
    const { size, mtimeMs, ctimeMs } = lstatSync(path);
    return `${size} ${mtimeMs} ${ctimeMs}
`;
  } catch {
    return "absent\n";
  }
}

// src/agents/answer.ts
var SAME_WORK = ["clear", "compact", "resume", "fork"];
async function answer(event, options, arrivedAt) {
  if (event.kind === "aborted") return { toPerson: [] };
  const cwd = event.cwd ?? process.cwd();
  const [folders, status] = await Promise.all([
    tryGit(cwd, ["rev-parse", "--show-toplevel", "--absolute-git-dir"]),
    readStatus(cwd).catch(() => "")
  ]);
  const [root, gitDir] = folders?.split("\n") ?? [];
  if (!root || !gitDir) throw new Refusal(`the hook needs a git repository, and ${cwd} is not in one.`);
  const store = new ConversationStore(
    gitDir,
    JSON.stringify([options.name, options.historyFile]),
    event.session
  );
  return store.locked(async () => {
    const known = store.read();
    const isAsSeen = ({ glance }) => glance !== void 0 && glance.fingerprint === fingerprintOf(root, status, glance.files);
    const waited = known?.lastDelivery !== void 0 && arrivedAt < known.lastDelivery.answeredAt;
    if (known && isEcho(event, arrivedAt, known.lastDelivery) && (waited || event.kind === "start" || isAsSeen(known)))
      return { toPerson: [] };
    const starting = event.kind === "start";
    const conversation = starting ? begin(event, known, store, isAsSeen) : known ?? fresh();
    const baseline = conversation.watch?.baseline;
    const continued = event.continued ?? conversation.justBlocked ?? false;
    if (!starting && !continued) conversation.responses++;
    const toPerson = [];
    if (starting || !isAsSeen(conversation))
      await lookClosely(conversation, root, { cwd, options, starting, toPerson });
    const reply = starting ? { context: atStart(conversation, conversation.watch?.baseline?.id === baseline?.id), toPerson: [] } : afterResponse(conversation, continued);
    store.write({ ...conversation, lastDelivery: { event, answeredAt: Date.now() } });
    return { ...reply, toPerson: [...toPerson, ...reply.toPerson] };
  });
}
function fresh() {
  return { id: randomUUID(), responses: 0, blockedFor: [], told: [] };
}
function begin({ source = "new" }, known, store, isAsSeen) {
  store.forgetOldest();
  if (known && source !== "clear") return known;
  const earlier = known ?? (source === "startup" ? void 0 : store.readMostRecent());
  if (!earlier) return fresh();
  const cleared = source === "clear" || !SAME_WORK.includes(source) && earlier.watch?.open && isAsSeen(earlier);
  if (cleared) return { ...fresh(), watch: earlier.watch, blockedFor: earlier.blockedFor };
  if (!SAME_WORK.includes(source)) return fresh();
  return source === "fork" ? { ...earlier, id: randomUUID() } : earlier;
}
async function lookClosely(conversation, root, occasion) {
  let upToDate = true;
  try {
    upToDate = await (await import("./look-IMGXQHTT.js")).look(conversation, occasion);
    conversation.told = conversation.told.filter((key) => !key.startsWith("trouble "));
  } catch (error) {
    const message = oneLine(messageOf(error), 1e3);
    if (firstTime(conversation, `trouble ${message}`)) occasion.toPerson.push(message);
  }
  const { glance } = conversation;
  if (glance && upToDate) glance.fingerprint = fingerprintOf(root, await readStatus(root), glance.files);
}

// src/agents/reply.ts
var MOST_CHARACTERS = 9e3;
function messageToPerson({ toPerson }) {
  return toPerson.length > 0 ? `quality-ratchet: ${toPerson.join("\n")}`.slice(0, MOST_CHARACTERS) : void 0;
}
function wireReply(reply, agent) {
  const { block, context } = reply;
  const message = messageToPerson(reply);
  if (agent === "cursor")
    return { followup_message: block, additional_context: context, user_message: message };
  const common = { ...block && { decision: "block", reason: block }, systemMessage: message };
  if (!context) return common;
  if (agent === "copilot") return { ...common, additionalContext: context };
  return { ...common, hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: context } };
}

// src/cli/commands/hook.ts
var FLAGS = {
  agent: { type: "string" },
  json: { type: "boolean" },
  "history-file": { type: "string" },
  config: { type: "string" },
  name: { type: "string" }
};
async function hook(args) {
  const arrivedAt = Date.now();
  let agent = "claude";
  let reply;
  try {
    const payload = parsePayload(process.stdin.isTTY ? "" : await text(process.stdin));
    agent = senderOf(payload);
    const { values } = parseArgs({ args, options: FLAGS });
    if (values.agent !== void 0) agent = agentNamed(values.agent);
    const options = { name: values.name, config: values.config, historyFile: values["history-file"] };
    reply = await answer(readEvent(payload, agent), options, arrivedAt);
  } catch (error) {
    reply = { toPerson: [oneLine(messageOf(error), 1e3)] };
  }
  const message = messageToPerson(reply);
  if (message) process.stderr.write(`${message}
`);
  process.stdout.write(`${JSON.stringify(wireReply(reply, agent))}
`);
  return 0;
}
export {
  hook
};
