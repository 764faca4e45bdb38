export const id = 2537;
export const ids = [2537];
export const modules = {

/***/ 2537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lastFired: () => (/* binding */ lastFired),
/* harmony export */   noteFired: () => (/* binding */ noteFired),
/* harmony export */   responseCounts: () => (/* binding */ responseCounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _conversation_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4399);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4138);
// What other commands may want to know of the hook: when it last fired, and how long its conversations were.




function markOf({ commonDir }, agent) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'quality-ratchet', 'fired', agent);
}
function noteFired(repository, agent) {
    const mark = markOf(repository, agent);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(mark), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(mark, '\n');
}
/** In any worktree of this clone. An agent whose hook never fired is left out. */
function lastFired(repository) {
    return Object.fromEntries(_event_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENTS */ .jw.flatMap((agent) => {
        const time = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(markOf(repository, agent), { throwIfNoEntry: false })?.mtime;
        return time ? [[agent, time]] : [];
    }));
}
/** By conversation id. A response that changed no file leaves no checkpoint, and is counted only here. */
async function responseCounts(gitDir) {
    return new Map((await (0,_conversation_store_js__WEBPACK_IMPORTED_MODULE_2__/* .readConversations */ .p)(gitDir)).map(({ id, responses }) => [id, responses]));
}


/***/ }),

/***/ 4399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ConversationStore),
/* harmony export */   p: () => (/* binding */ readConversations)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9899);
// One file a conversation, under the worktree's own git directory.




const KEPT = 100;
// A second delivery of an event waits here while the first runs the tests.
const LOCKING = { staleSeconds: 20, waitSeconds: 300 };
class ConversationStore {
    repository;
    /** The output of the last run. */
    log;
    folderIn;
    file;
    /** `series` keeps apart hooks that follow the same session with different flags. */
    constructor(repository, series, session) {
        this.repository = repository;
        this.folderIn = (gitDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(conversationsFolder(gitDir), digest(series));
        this.file = `${digest(session)}.json`;
        this.log = logOf(this.pathIn(repository.gitDir));
    }
    locked(work) {
        return (0,_history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__/* .withLockedFile */ .Df)(this.pathIn(this.repository.gitDir), LOCKING, (write) => work((conversation) => write((0,_history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__/* .stateJson */ .mE)({ conversation }))));
    }
    read() {
        return readConversation(this.pathIn(this.repository.gitDir));
    }
    /** This session, as it was in the worktree that the agent came from. */
    readFromOtherWorktree() {
        const { commonDir } = this.repository;
        const paths = [commonDir, ...entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(commonDir, 'worktrees'))].map((dir) => this.pathIn(dir));
        return readConversation(newestFirst(paths.filter(node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync))[0]);
    }
    /** A cleared or forked context arrives under a new session id, with no word of the old one. */
    readMostRecent() {
        return readConversation(this.newestFirst()[0]);
    }
    forgetOldest() {
        for (const path of this.newestFirst().slice(KEPT))
            for (const file of [path, logOf(path)])
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
    }
    pathIn(gitDir) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folderIn(gitDir), this.file);
    }
    newestFirst() {
        return newestFirst(statesIn(this.folderIn(this.repository.gitDir)));
    }
}
/** Every conversation of a worktree that is still remembered. */
async function readConversations(gitDir) {
    const paths = entriesOf(conversationsFolder(gitDir)).flatMap(statesIn);
    return (await Promise.all(paths.map(readConversation))).filter((found) => found !== undefined);
}
/** A conversation that cannot be read starts again, and the person is told of the new baseline. */
async function readConversation(path) {
    try {
        const state = path === undefined ? null : await (0,_history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readState */ .un)(path);
        return state?.conversation;
    }
    catch {
        return undefined;
    }
}
function conversationsFolder(gitDir) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'quality-ratchet', 'conversations');
}
function logOf(state) {
    return state.replace(/json$/, 'log');
}
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 16);
}
function entriesOf(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)) : [];
}
function statesIn(folder) {
    return entriesOf(folder).filter((path) => path.endsWith('.json'));
}
function newestFirst(paths) {
    const times = new Map(paths.map((path) => [path, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
    return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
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
/** For a command without `--agent`. Those that pass for Claude Code take the same replies as it does. */
function senderOf(payload) {
    if ('conversation_id' in payload)
        return 'cursor';
    if (payload.hook_event_name === 'AfterAgent')
        return 'gemini';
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
        agent,
        session,
        // Cursor writes Windows folders as /c:/...
        cwd: text('cwd') ?? (typeof root === 'string' ? root.replace(/^\/(?=[a-z]:)/i, '') : undefined),
        source: text('source'),
        continued: typeof active === 'boolean' ? active : typeof loops === 'number' ? loops > 0 : undefined,
        tasks: runningTasks(payload.background_tasks),
        route: `${agent}/${senderOf(payload)}/${name}`,
        traits: {
            turn: text('turn_id', 'generation_id'),
            time: typeof timestamp === 'number' ? String(timestamp) : text('timestamp'),
            transcript: sizeOf(text('transcript_path', 'transcriptPath')),
            words: text('last_assistant_message', 'prompt_response')?.slice(-200),
            prompt: text('prompt')?.slice(-200),
        },
    };
}
function runningTasks(listed) {
    return (Array.isArray(listed) ? listed : []).flatMap((task) => {
        const { id, type, status, command } = { ...task };
        if (['completed', 'failed', 'killed', 'stopped'].includes(String(status)))
            return [];
        return { id: String(id), isCommand: command !== undefined || type === 'shell' || type === 'monitor' };
    });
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


/***/ })

};
