import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  editedSince,
  editsThatMatter,
  firstTime,
  next,
  stampsOf
} from "./chunk-WYADIFT5.js";
import {
  ConversationStore,
  noteFired
} from "./chunk-NQOP4M32.js";
import {
  agentNamed,
  parsePayload,
  readEvent,
  senderOf
} from "./chunk-K2PD5SQM.js";
import "./chunk-IXUBFDB7.js";
import {
  findRepository
} from "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  readStatus
} from "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import {
  oneLine
} from "./chunk-ZDXYRTD6.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/hook.ts
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";

// src/agents/answer.ts
import { randomUUID } from "node:crypto";

// src/agents/decide.ts
var WAY_OUT = "Restore the behaviour. Do not skip, delete or weaken a test or a check to get past this. If the change is right, or you cannot fix it, stop and tell the person why: it is for them to decide.";
var ANSWER_FOR_IT = "Put each of these right, or tell the person why it is right. They see this too, and you will not be asked again.";
var MOST_BLOCKS = 3;
var MOST_CHARACTERS = 7e3;
var MAY_DROP_THE_NOTE = ["gemini", "cursor"];
function afterResponse(conversation, { agent, continued, log }) {
  const { watch } = conversation;
  const { open, warnings = [] } = watch ?? {};
  const unasked = warnings.filter(({ keys: keys2 }) => keys2.some((key) => !conversation.told.includes(asked(key))));
  const keys = open?.keys ?? [];
  const subjects = /* @__PURE__ */ new Set([...open?.subjects ?? [], ...warnings.flatMap((warning) => warning.keys)]);
  const heard = new Set(
    conversation.noted && MAY_DROP_THE_NOTE.includes(agent) ? [] : conversation.blockedFor
  );
  const { blockedAbout = [] } = conversation;
  const blocksSoFar = continued ? conversation.blocks ?? 1 : 0;
  const hasNews = unasked.length > 0 || keys.some((key) => !heard.has(key));
  const mendedSome = blockedAbout.some((subject) => !subjects.has(subject));
  const hasMore = mendedSome && (open !== void 0 || unasked.length > 0);
  const blocks = blocksSoFar < MOST_BLOCKS && (hasMore || hasNews && !continued);
  conversation.blockedFor = blocks ? keys : keys.filter((key) => heard.has(key));
  conversation.blockedAbout = blocks ? [...subjects] : blockedAbout.filter((each) => subjects.has(each));
  conversation.blocks = blocksSoFar + Number(blocks);
  conversation.justBlocked = blocks;
  conversation.noted = void 0;
  if (blocks) firstTime(conversation, unasked.flatMap((warning) => warning.keys).map(asked));
  else if (watch && unasked.length === 0) conversation.watch = next(watch, { type: "turn-ended" });
  const toPerson = [];
  if (open && !blocks && firstTime(conversation, `open ${open.summary}`))
    toPerson.push(`${open.summary} If that is intended: quality-ratchet accept --reason "why"`);
  const outlasted = open !== void 0 && !blocks && !mendedSome && blockedAbout.length > 0;
  toPerson.push(...adviceToReset(conversation, { outlasted, falling: open?.trend }));
  return { block: blocks ? blockText({ open, unasked, mendedSome }, log) : void 0, toPerson };
}
function asked(key) {
  return `asked ${key}`;
}
function blockText({ open, unasked, mendedSome }, log) {
  const report = reportOf([...open ? [open] : [], ...unasked]);
  if (!open)
    return `quality-ratchet: no check fails, but this work needs a second look.

${report}

${ANSWER_FOR_IT}`;
  const opening = mendedSome ? "some of what you were told is mended, but the project is still worse than it was." : "this conversation made the project worse.";
  return `quality-ratchet: ${opening}

${report}

The full log is ${log}

${WAY_OUT}`;
}
function adviceToReset(conversation, { outlasted, falling }) {
  const { watch, responses } = conversation;
  const settings = watch?.config.settings;
  const long = settings && responses >= settings.maxResponses && settings.rules["long-conversation"] !== "off";
  const cause = outlasted && "An error has outlasted a block." || falling && "Quality has been falling over several responses." || long && `This conversation has reached ${counted(responses, "response")}.`;
  if (!cause || !firstTime(conversation, "reset")) return [];
  return [
    `${cause} Reset the context (/clear, or a new chat): that often helps.${lastGood(watch?.baseline)}`
  ];
}
function atStart(conversation, moment, carriedOver) {
  const { open, baseline } = conversation.watch ?? {};
  conversation.noted = open && true;
  if (moment === "handover") conversation.blockedFor = open?.keys ?? [];
  if (open)
    return `quality-ratchet: the baseline from before this context still stands, and these errors are open.

${reportOf([open])}

${WAY_OUT}`;
  if (!baseline) return void 0;
  const { tests } = baseline;
  const counts = tests ? ` with ${counted(tests.passed, "test")} passing` : "";
  const failing = tests?.failed ? ` ${counted(tests.failed, "test")} already failed there, which is not held against you.` : "";
  const which = carriedOver ? "the baseline from before this context still stands" : "the baseline was taken";
  return `quality-ratchet: ${which}${counts}.${failing} The tests run again after each response that changes a file.`;
}
function reportOf(all) {
  const whole = all.map(({ report }) => report).join("\n");
  return whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}...
\`quality-ratchet check\` shows the rest.` : whole;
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

// src/agents/turns.ts
var SAME_WORK = ["clear", "compact", "resume", "fork"];
function newConversation(id) {
  return { id, responses: 0, blockedFor: [], told: [] };
}
function conversationAtStart(source, { known, latest }, id) {
  if (known && source !== "clear") return { conversation: known, moment: "start" };
  const earlier = known ?? latest;
  const isSameWork = SAME_WORK.includes(source ?? "");
  if (!earlier || !(isSameWork || earlier.watch?.open))
    return { conversation: newConversation(id), moment: "start" };
  if (isSameWork && source !== "clear")
    return { conversation: source === "fork" ? { ...earlier, id } : earlier, moment: "start" };
  const { watch, blockedFor } = earlier;
  return {
    conversation: { ...newConversation(id), watch, blockedFor },
    moment: isSameWork ? "start" : "handover"
  };
}
function isContinued(event, { justBlocked = false, lastDelivery }) {
  const samePrompt = event.agent === "gemini" && event.traits.prompt === lastDelivery?.event.traits.prompt;
  return justBlocked && samePrompt || (event.continued ?? justBlocked);
}
function mustWait({ tasks }, { lastDelivery }) {
  const earlier = new Set(lastDelivery?.event.tasks?.map(({ id }) => id));
  return tasks?.some(({ id, isCommand }) => !isCommand || !earlier.has(id)) ?? false;
}

// src/agents/answer.ts
var WAITING = "Background tasks are running, so this response will be judged together with the next.";
async function answer(event, options, arrivedAt) {
  if (event.kind === "aborted") return { toPerson: [] };
  const cwd = event.cwd ?? process.cwd();
  const [repository, status] = await Promise.all([findRepository(cwd), readStatus(cwd).catch(() => null)]);
  if (!repository) throw new Refusal(`the hook needs a git repository, and ${cwd} is not in one.`);
  noteFired(repository, event.agent);
  const { root } = repository;
  const series = JSON.stringify([options.name, options.historyFile]);
  const store = new ConversationStore(repository, series, event.session);
  return store.locked(async (save) => {
    const known = await store.read();
    const waited = known?.lastDelivery !== void 0 && arrivedAt < known.lastDelivery.answeredAt;
    const statusNow = status && !waited ? status : await readStatus(cwd);
    const edited = known?.stamps ? editedSince(known.stamps, root, statusNow) : null;
    const isSameTree = waited || event.kind === "start" || edited?.length === 0;
    if (isSameTree && isEcho(event, arrivedAt, known?.lastDelivery)) return { toPerson: [] };
    const request = { cwd, root, options, arrivedAt, log: store.log, save, toPerson: [] };
    const [conversation, reply] = event.kind === "start" ? await answerStart(event, store, known, request) : await answerStop(
      event,
      known ?? await cameFromElsewhere(store),
      { edited, status: statusNow },
      request
    );
    await save({ ...conversation, lastDelivery: { event, answeredAt: Date.now() } });
    return { ...reply, toPerson: [...request.toPerson, ...reply.toPerson] };
  });
}
async function answerStart({ source }, store, known, request) {
  store.forgetOldest();
  const latest = await store.readMostRecent();
  const { conversation, moment } = conversationAtStart(source, { known, latest }, randomUUID());
  const before = conversation.watch?.origin?.id;
  await lookAndReport(conversation, { ...request, moment });
  const carriedOver = conversation.watch?.origin?.id === before;
  return [conversation, { context: atStart(conversation, moment, carriedOver), toPerson: [] }];
}
async function answerStop(event, conversation, { edited, status }, request) {
  const { root, log } = request;
  const { watch, stamps } = conversation;
  const continued = isContinued(event, conversation);
  if (!continued) conversation.responses++;
  if (edited && watch && stamps && (await editsThatMatter(root, edited, watch)).length === 0) {
    conversation.stamps = stampsOf(root, status, Object.keys(stamps.gate));
  } else if (mustWait(event, conversation)) {
    conversation.justBlocked = false;
    return [conversation, { toPerson: firstTime(conversation, "waiting") ? [WAITING] : [] }];
  } else {
    await lookAndReport(conversation, { ...request, moment: "stop" });
  }
  return [conversation, afterResponse(conversation, { agent: event.agent, continued, log })];
}
async function cameFromElsewhere(store) {
  return await store.readFromOtherWorktree() ?? newConversation(randomUUID());
}
async function lookAndReport(conversation, request) {
  conversation.stamps = void 0;
  try {
    await (await import("./look-ZAGXKJDS.js")).look(conversation, request);
    conversation.told = conversation.told.filter((key) => !key.startsWith("trouble "));
  } catch (error) {
    const message = oneLine(messageOf(error), 1e3);
    if (firstTime(conversation, `trouble ${message}`)) request.toPerson.push(message);
  }
}

// src/agents/reply.ts
var MOST_CHARACTERS2 = 9e3;
function messageToPerson({ toPerson }) {
  return toPerson.length > 0 ? `quality-ratchet: ${toPerson.join("\n")}`.slice(0, MOST_CHARACTERS2) : void 0;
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
