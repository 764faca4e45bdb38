export const id = 41;
export const ids = [41];
export const modules = {

/***/ 8939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ firstTime)
/* harmony export */ });
/** Whether this is the first time that the key, or any of the keys, comes up in the conversation. */
function firstTime(conversation, keys) {
    const known = conversation.told.length;
    conversation.told = [...new Set(conversation.told.concat(keys))];
    return conversation.told.length > known;
}


/***/ }),

/***/ 4138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: () => (/* binding */ senderOf),
/* harmony export */   XC: () => (/* binding */ agentNamed),
/* harmony export */   ex: () => (/* binding */ parsePayload),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   jw: () => (/* binding */ AGENTS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
// What the five agents send, as one event.


const AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'cursor'];
const KINDS = {
    sessionstart: 'start',
    stop: 'stop',
    agentstop: 'stop',
    afteragent: 'stop',
};
function agentNamed(name) {
    const agent = AGENTS.find((known) => known === name);
    if (!agent)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`--agent ${name} is not known. Use one of ${AGENTS.join(', ')}.`);
    return agent;
}
function parsePayload(text) {
    try {
        const payload = JSON.parse(text);
        if (typeof payload === 'object' && payload !== null)
            return payload;
    }
    catch {
        // Refused below.
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P("the hook expects an agent's event on stdin, as one JSON object.");
}
/** Claude Code, Codex and Gemini CLI take the same replies, so they need not be told apart. */
function senderOf(payload) {
    if ('conversation_id' in payload)
        return 'cursor';
    return 'sessionId' in payload && !('hookEventName' in payload) ? 'copilot' : 'claude';
}
function readEvent(payload, agent) {
    const text = (...keys) => keys
        .map((key) => payload[key])
        .find((value) => typeof value === 'string' && value !== '');
    // Copilot's camelCase events do not carry their name.
    const implied = 'source' in payload
        ? 'sessionStart'
        : 'stopReason' in payload && !('agentName' in payload)
            ? 'agentStop'
            : '';
    const name = text('hook_event_name', 'hookEventName') ?? implied;
    const kind = KINDS[name.toLowerCase()];
    const session = text('conversation_id', 'session_id', 'sessionId');
    if (kind !== 'start' && kind !== 'stop') {
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`the hook serves the start of a session and the end of a response, not ${name ? `"${name}"` : 'this event'}.`);
    }
    if (!session)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('the event names no session.');
    const { stop_hook_active: active, loop_count: loops, workspace_roots: roots, timestamp } = payload;
    const root = Array.isArray(roots) ? roots[0] : undefined;
    return {
        kind: kind === 'stop' && ['aborted', 'error'].includes(text('status') ?? '') ? 'aborted' : kind,
        session,
        // Cursor writes Windows folders as /c:/...
        cwd: text('cwd') ?? (typeof root === 'string' ? root.replace(/^\/(?=[a-z]:)/i, '') : undefined),
        source: text('source'),
        continued: typeof active === 'boolean' ? active : typeof loops === 'number' ? loops > 0 : undefined,
        route: `${agent}/${senderOf(payload)}/${name}`,
        traits: {
            turn: text('turn_id', 'generation_id'),
            time: typeof timestamp === 'number' ? String(timestamp) : text('timestamp'),
            transcript: sizeOf(text('transcript_path', 'transcriptPath')),
            words: text('last_assistant_message', 'prompt_response')?.slice(-200),
        },
    };
}
/** The transcript's format is not stable, so it is never opened. */
function sizeOf(transcript) {
    try {
        return transcript === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(transcript).size;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 8041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hook: () => (/* binding */ hook)
});

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/proper-lockfile/index.js
var proper_lockfile = __webpack_require__(3648);
// EXTERNAL MODULE: ./node_modules/atomically/dist/index.js + 16 modules
var dist = __webpack_require__(5847);
;// CONCATENATED MODULE: ./src/agents/conversation-store.ts
// One file a conversation, under the worktree's own git directory.





const VERSION = 1;
const KEPT = 100;
// A second delivery of an event waits here while the first runs the tests.
const LOCKING = {
    realpath: false,
    stale: 20_000,
    retries: { retries: 3000, minTimeout: 100, maxTimeout: 100 },
};
function digest(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 16);
}
class ConversationStore {
    folder;
    path;
    /** `series` keeps apart hooks that follow the same session with different flags. */
    constructor(gitDir, series, session) {
        this.folder = (0,external_node_path_.join)(gitDir, 'quality-ratchet', 'conversations', digest(series));
        this.path = (0,external_node_path_.join)(this.folder, `${digest(session)}.json`);
    }
    async locked(work) {
        (0,external_node_fs_.mkdirSync)(this.folder, { recursive: true });
        const release = await (0,proper_lockfile.lock)(this.path, { ...LOCKING, onCompromised: () => undefined });
        try {
            return await work();
        }
        finally {
            await release().catch(() => undefined);
        }
    }
    read() {
        return load(this.path);
    }
    /** A cleared or forked context arrives under a new session id, with no word of the old one. */
    readMostRecent() {
        const [path] = this.newestFirst();
        return path === undefined ? undefined : load(path);
    }
    write(conversation) {
        (0,dist/* writeFileSync */.zp)(this.path, JSON.stringify({ version: VERSION, conversation }), { fsync: false });
    }
    forgetOldest() {
        for (const path of this.newestFirst().slice(KEPT))
            (0,external_node_fs_.rmSync)(path, { force: true });
    }
    newestFirst() {
        const paths = (0,external_node_fs_.readdirSync)(this.folder).flatMap((name) => name.endsWith('.json') ? (0,external_node_path_.join)(this.folder, name) : []);
        const times = new Map(paths.map((path) => [path, (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
        return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
    }
}
/** A conversation that cannot be read starts again, and the person is told of the new baseline. */
function load(path) {
    try {
        const stored = JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8'));
        return stored.version === VERSION ? stored.conversation : undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/agents/conversation.ts
var agents_conversation = __webpack_require__(8939);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
;// CONCATENATED MODULE: ./src/agents/decide.ts


const WAY_OUT = 'Restore the behaviour. Do not skip, delete or weaken a test or a check to get past this. ' +
    'If the change is right, or you cannot fix it, stop and tell the person why: it is for them to decide.';
function afterResponse(conversation, continued) {
    const { watch, responses } = conversation;
    const open = watch?.open;
    const blockedFor = new Set(conversation.blockedFor);
    const keys = open?.keys ?? [];
    const blocks = !continued && keys.some((key) => !blockedFor.has(key));
    const survived = open !== undefined && !blocks && blockedFor.size > 0;
    conversation.blockedFor = blocks ? keys : keys.filter((key) => blockedFor.has(key));
    conversation.justBlocked = blocks;
    const toPerson = [];
    if (open && !blocks && (0,agents_conversation/* firstTime */.I)(conversation, `open ${open.summary}`)) {
        toPerson.push(`${open.summary} If that is intended: quality-ratchet accept --reason "why"`);
    }
    const settings = watch?.config.settings;
    const long = settings && responses >= settings.maxResponses && settings.rules['long-conversation'] !== 'off';
    const cause = (survived && 'An error has outlasted a block.') ||
        (open?.trend && 'Quality has been falling over several responses.') ||
        (long && `This conversation has reached ${(0,wording/* counted */.hS)(responses, 'response')}.`);
    if (cause && (0,agents_conversation/* firstTime */.I)(conversation, 'reset')) {
        toPerson.push(`${cause} Reset the context (/clear, or a new chat): that often helps.${lastGood(watch?.baseline)}`);
    }
    const block = blocks && open
        ? `quality-ratchet: this conversation made the project worse.\n\n${open.report}\n\n${WAY_OUT}`
        : undefined;
    return { block, toPerson };
}
/** The note for a context that starts. `carriedOver` is true when an earlier context took the baseline. */
function atStart({ watch }, carriedOver) {
    const tests = watch?.baseline?.tests;
    if (!watch?.baseline)
        return undefined;
    if (watch.open) {
        return `quality-ratchet: the baseline from before this context still stands, and these errors are open.\n\n${watch.open.report}\n\n${WAY_OUT}`;
    }
    const counts = tests ? ` with ${(0,wording/* counted */.hS)(tests.passed, 'test')} passing` : '';
    const failing = tests?.failed
        ? ` ${(0,wording/* counted */.hS)(tests.failed, 'test')} already failed there, which is not held against you.`
        : '';
    const which = carriedOver ? 'the baseline from before this context still stands' : 'the baseline was taken';
    return `quality-ratchet: ${which}${counts}.${failing} The tests run again after each response that changes a file.`;
}
function lastGood(checkpoint) {
    if (!checkpoint)
        return '';
    const { response_count: response, timestamp, commit, tree } = checkpoint;
    const when = response ? `after response ${response}` : "the conversation's start";
    const place = [
        `${timestamp.slice(0, 16).replace('T', ' ')} UTC`,
        commit && `commit ${commit.slice(0, 7)}`,
    ].filter(Boolean);
    const diff = tree ? ` To see what changed since: git diff ${tree.slice(0, 12)}` : '';
    return ` The last good checkpoint is ${when} (${place.join(', ')}).${diff}`;
}

;// CONCATENATED MODULE: ./src/agents/deliveries.ts
/** No model writes a whole response this soon after its last. */
const ECHO_MS = 2_000;
function isEcho(event, arrivedAt, last) {
    if (last?.event.kind !== event.kind || last.event.source !== event.source)
        return false;
    const [mine, theirs] = [event.traits, last.event.traits];
    const known = (trait) => mine[trait] !== undefined && theirs[trait] !== undefined;
    const differs = (trait) => known(trait) && mine[trait] !== theirs[trait];
    if (Boolean(event.continued) !== Boolean(last.event.continued) || differs('turn'))
        return false;
    // Between two routes the clock moves on, and the transcript may note the first hook.
    const soon = arrivedAt < last.answeredAt + ECHO_MS;
    if (event.route !== last.event.route)
        return soon || known('turn');
    if (differs('time') || differs('transcript') || differs('words'))
        return false;
    return soon || known('turn') || known('time');
}

;// CONCATENATED MODULE: ./src/agents/fingerprint.ts
// A quick stand-in for the working tree's content: one `git status`, and the times of the files it lists.




/** How many fields come before the path, for each kind of line of `--porcelain=v2`. */
const FIELDS = { '1': 8, u: 10, '?': 1 };
function readStatus(cwd) {
    const flags = [
        '--porcelain=v2',
        '-z',
        '--branch',
        '--no-ahead-behind',
        '--no-renames',
        '--untracked-files=all',
    ];
    return (0,run/* git */.$Y)(cwd, ['status', ...flags]);
}
function fingerprintOf(root, status, otherFiles) {
    const listed = status.split('\0').flatMap((line) => {
        const fields = FIELDS[line.charAt(0)];
        return fields ? (0,external_node_path_.join)(root, line.split(' ').slice(fields).join(' ')) : [];
    });
    const hash = (0,external_node_crypto_.createHash)('sha256').update(status);
    for (const path of [...listed, ...otherFiles])
        hash.update(stampOf(path));
    return hash.digest('hex');
}
function stampOf(path) {
    try {
        const { size, mtimeMs, ctimeMs } = (0,external_node_fs_.lstatSync)(path);
        return `${size} ${mtimeMs} ${ctimeMs}\n`;
    }
    catch {
        return 'absent\n';
    }
}

;// CONCATENATED MODULE: ./src/agents/answer.ts
// Answers one event. When nothing has changed it loads no more than this file's imports.









/** These keep the open baseline, so that the reset which we advise does not excuse what was broken. */
const SAME_WORK = ['clear', 'compact', 'resume', 'fork'];
async function answer(event, options, arrivedAt) {
    if (event.kind === 'aborted')
        return { toPerson: [] };
    const cwd = event.cwd ?? process.cwd();
    const [folders, status] = await Promise.all([
        (0,run/* tryGit */.Ii)(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']),
        readStatus(cwd).catch(() => ''),
    ]);
    const [root, gitDir] = folders?.split('\n') ?? [];
    if (!root || !gitDir)
        throw new refusal/* Refusal */.P(`the hook needs a git repository, and ${cwd} is not in one.`);
    const store = new ConversationStore(gitDir, JSON.stringify([options.name, options.historyFile]), event.session);
    return store.locked(async () => {
        const known = store.read();
        const isAsSeen = ({ glance }) => glance !== undefined && glance.fingerprint === fingerprintOf(root, status, glance.files);
        // A delivery that waited for the lock saw the tree while the tests were running.
        const waited = known?.lastDelivery !== undefined && arrivedAt < known.lastDelivery.answeredAt;
        if (known &&
            isEcho(event, arrivedAt, known.lastDelivery) &&
            (waited || event.kind === 'start' || isAsSeen(known)))
            return { toPerson: [] };
        const starting = event.kind === 'start';
        const conversation = starting ? begin(event, known, store, isAsSeen) : (known ?? fresh());
        const baseline = conversation.watch?.baseline;
        const continued = event.continued ?? conversation.justBlocked ?? false;
        if (!starting && !continued)
            conversation.responses++;
        const toPerson = [];
        if (starting || !isAsSeen(conversation))
            await lookClosely(conversation, root, { cwd, options, starting, toPerson });
        const reply = starting
            ? { context: atStart(conversation, conversation.watch?.baseline?.id === baseline?.id), toPerson: [] }
            : afterResponse(conversation, continued);
        store.write({ ...conversation, lastDelivery: { event, answeredAt: Date.now() } });
        return { ...reply, toPerson: [...toPerson, ...reply.toPerson] };
    });
}
function fresh() {
    return { id: (0,external_node_crypto_.randomUUID)(), responses: 0, blockedFor: [], told: [] };
}
function begin({ source = 'new' }, known, store, isAsSeen) {
    store.forgetOldest();
    if (known && source !== 'clear')
        return known;
    const earlier = known ?? (source === 'startup' ? undefined : store.readMostRecent());
    if (!earlier)
        return fresh();
    // Copilot and Cursor do not tell a cleared context from a new one. Errors left just as they were show it.
    const cleared = source === 'clear' || (!SAME_WORK.includes(source) && earlier.watch?.open && isAsSeen(earlier));
    if (cleared)
        return { ...fresh(), watch: earlier.watch, blockedFor: earlier.blockedFor };
    if (!SAME_WORK.includes(source))
        return fresh();
    return source === 'fork' ? { ...earlier, id: (0,external_node_crypto_.randomUUID)() } : earlier;
}
async function lookClosely(conversation, root, occasion) {
    let upToDate = true;
    try {
        upToDate = await (await Promise.all(/* import() */[__webpack_require__.e(35), __webpack_require__.e(487), __webpack_require__.e(815), __webpack_require__.e(382), __webpack_require__.e(509), __webpack_require__.e(546), __webpack_require__.e(951), __webpack_require__.e(813), __webpack_require__.e(370), __webpack_require__.e(31), __webpack_require__.e(459), __webpack_require__.e(365)]).then(__webpack_require__.bind(__webpack_require__, 7365))).look(conversation, occasion);
        conversation.told = conversation.told.filter((key) => !key.startsWith('trouble '));
    }
    catch (error) {
        const message = (0,plain/* oneLine */.TN)((0,refusal/* messageOf */.b)(error), 1000);
        if ((0,agents_conversation/* firstTime */.I)(conversation, `trouble ${message}`))
            occasion.toPerson.push(message);
    }
    const { glance } = conversation;
    if (glance && upToDate)
        glance.fingerprint = fingerprintOf(root, await readStatus(root), glance.files);
}

// EXTERNAL MODULE: ./src/agents/event.ts
var agents_event = __webpack_require__(4138);
;// CONCATENATED MODULE: ./src/agents/reply.ts
/** Claude Code cuts strings at 10,000 characters. */
const MOST_CHARACTERS = 9_000;
function messageToPerson({ toPerson }) {
    return toPerson.length > 0
        ? `quality-ratchet: ${toPerson.join('\n')}`.slice(0, MOST_CHARACTERS)
        : undefined;
}
/** Codex refuses keys that it does not know, so absent parts are left out. */
function wireReply(reply, agent) {
    const { block, context } = reply;
    const message = messageToPerson(reply);
    if (agent === 'cursor')
        return { followup_message: block, additional_context: context, user_message: message };
    const common = { ...(block && { decision: 'block', reason: block }), systemMessage: message };
    if (!context)
        return common;
    if (agent === 'copilot')
        return { ...common, additionalContext: context };
    return { ...common, hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: context } };
}

;// CONCATENATED MODULE: ./src/cli/commands/hook.ts







const FLAGS = {
    agent: { type: 'string' },
    json: { type: 'boolean' },
    'history-file': { type: 'string' },
    config: { type: 'string' },
    name: { type: 'string' },
};
/** Whatever goes wrong, the agent gets one JSON object and exit 0. */
async function hook(args) {
    const arrivedAt = Date.now();
    let agent = 'claude';
    let reply;
    try {
        const payload = (0,agents_event/* parsePayload */.ex)(process.stdin.isTTY ? '' : await (0,consumers_.text)(process.stdin));
        agent = (0,agents_event/* senderOf */.VO)(payload);
        const { values } = (0,external_node_util_.parseArgs)({ args, options: FLAGS });
        if (values.agent !== undefined)
            agent = (0,agents_event/* agentNamed */.XC)(values.agent);
        const options = { name: values.name, config: values.config, historyFile: values['history-file'] };
        reply = await answer((0,agents_event/* readEvent */.j_)(payload, agent), options, arrivedAt);
    }
    catch (error) {
        reply = { toPerson: [(0,plain/* oneLine */.TN)((0,refusal/* messageOf */.b)(error), 1000)] };
    }
    // Not every agent shows the person a reply's message, but each keeps a hook's stderr in its log.
    const message = messageToPerson(reply);
    if (message)
        process.stderr.write(`${message}\n`);
    process.stdout.write(`${JSON.stringify(wireReply(reply, agent))}\n`);
    return 0;
}


/***/ }),

/***/ 1466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** "1 test", "1,200 tests". */
function counted(count, noun) {
    return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
/** Thousands with commas. `toLocaleString` would load locale data at start-up. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** One decimal, but never 100% for nearly all or 0% for a few. */
function percent(value) {
    if (value === 0 || value === 100)
        return `${value}%`;
    return `${Math.min(99.9, Math.max(0.1, value)).toFixed(1)}%`;
}
function points(value) {
    return `${value.toFixed(1)} points`;
}
/** The first few of `count` names: "a, b, c and 4 more". */
function someOf(names, count = names.length) {
    const shown = names.slice(0, 3);
    return shown.join(', ') + (count > shown.length ? ` and ${grouped(count - shown.length)} more` : '');
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   s0: () => (/* binding */ gitBytes)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);


/** Runs git and returns what it printed. Paths are never quoted, and reading never takes the index lock. */
function gitBytes(cwd, args, options = {}) {
    const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...options.env };
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['-c', 'core.quotePath=false', ...args], { cwd, env, encoding: 'buffer', maxBuffer: 256 * 2 ** 20, signal: options.signal, windowsHide: true }, (error, stdout, stderr) => {
            if (error)
                reject(new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`git ${args[0] ?? ''} failed: ${stderr.toString().trim() || error.message}`));
            else
                resolve(stdout);
        });
        // git may exit before it reads its input; its exit status is what counts.
        child.stdin?.on('error', () => undefined).end(options.input);
    });
}
/** As `gitBytes`, as text without the last line end. */
async function git(cwd, args, options) {
    return (await gitBytes(cwd, args, options)).toString().replace(/\r?\n$/, '');
}
/** For questions that git answers "no" to by failing. */
function tryGit(cwd, args, options) {
    return git(cwd, args, options).catch(() => null);
}


/***/ })

};
