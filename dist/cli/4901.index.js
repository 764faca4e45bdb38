export const id = 4901;
export const ids = [4901,2537];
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


/***/ }),

/***/ 9946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ editsThatMatter)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/paths.ts
var engine_paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
;// CONCATENATED MODULE: ./src/git/grep.ts

/** The lines that hold one of `words`, in the text files that git does not ignore. `pathspecs` narrow those. */
async function linesWith(root, words, pathspecs) {
    const flags = ['--untracked', '-I', '-F', '-z', '--no-color', '--no-line-number', '--no-column', '-f', '-'];
    const input = words.map((word) => `${word}\n`).join('');
    const found = await (0,run/* git */.$Y)(root, ['grep', ...flags, '--', ...pathspecs], { input }).catch((error) => {
        // Finding nothing is the one failure that git has no word for.
        if (error instanceof Error && error.message.includes('Command failed'))
            return '';
        throw error;
    });
    return [...found.matchAll(/^([^\0\n]*)\0(.*)/gm)].map(([, path = '', text = '']) => ({ path, text }));
}

;// CONCATENATED MODULE: ./src/agents/ignored-edits.ts
// Which edits call for no run: those to prose and pictures that nothing refers to, and what `hook.ignore` names.



/** No test reads what these say. They are left out of the search because they are large. */
const NOT_SEARCHED = ['*.md', '*.svg', '*.lock', '*-lock.*', '*node_modules/*'].map((glob) => `:!${glob}`);
/** Files that list others for packaging, for git or for an agent. The history names files in its findings. */
const LISTS_FILES = /(^|\/)(\.\w*ignore|\.gitattributes|MANIFEST\.in)$|(^|\/)\.(github|claude|gemini|codex|cursor)\//;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(cfg|py)|Cargo\.toml)$/;
const COMMENT = /^\s*(\/\/[/!]? |# |\/?\*+ )/;
/** Those of `paths`, from the root, that a test or a check may notice. */
async function editsThatMatter(root, paths, { dir, config }) {
    const globs = config.hook?.ignore;
    let left = paths;
    if (globs && paths.length > 0) {
        const isIgnored = (await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23))).default(globs, { dot: true });
        left = paths.filter((path) => !isIgnored((0,external_node_path_.relative)(dir, (0,external_node_path_.resolve)(root, path)).split(external_node_path_.sep).join('/')));
    }
    const prose = left.filter(engine_paths/* isProse */.y6);
    if (prose.length === 0)
        return left;
    const lines = await linesWith(root, [...new Set(prose.flatMap(waysToName))], NOT_SEARCHED).catch(() => null);
    return lines ? left.filter((path) => !(0,engine_paths/* isProse */.y6)(path) || isReferredTo(path, lines)) : left;
}
/** Code that reads a file names it, or its kind, or one of its folders. */
function waysToName(path) {
    const { dir, base, ext } = external_node_path_.posix.parse(path);
    const quoted = (word) => ["'", '"', '`'].map((quote) => quote + word + quote);
    const folders = dir ? dir.split('/') : [];
    return [
        base,
        ...(ext ? [`*${ext}`, `}${ext}`, `\\${ext}`, ...quoted(ext)] : []),
        ...folders.flatMap((folder) => [...quoted(folder), `${folder}/*`, `/${folder}'`, `/${folder}"`]),
    ];
}
function isReferredTo(path, lines) {
    const words = waysToName(path);
    return lines.some(({ path: file, text }) => {
        if ((0,engine_paths/* isProse */.y6)(file) || LISTS_FILES.test(file) || COMMENT.test(text))
            return false;
        // A manifest names the README in order to publish it, and only rarely to test it.
        if (MANIFEST.test(file) && !/test|addopts/.test(text))
            return false;
        return words.some((word) => text.includes(word));
    });
}


/***/ }),

/***/ 6096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ stampsOf),
/* harmony export */   i: () => (/* binding */ editedSince)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// A quick stand-in for the working tree's content: one `git status`, and the times of the files that it lists.


function stampsOf(root, { text, paths }, gateFiles) {
    const stamped = (files) => Object.fromEntries(files.map((path) => [path, stampOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path))]));
    return { head: text.split('\0', 2).join(), files: stamped(paths), gate: stamped(gateFiles) };
}
/** The files that were edited since `before`, or `null` if HEAD or the gate's own files changed too. */
function editedSince(before, root, status) {
    const now = stampsOf(root, status, Object.keys(before.gate));
    const differing = (part) => Object.keys({ ...before[part], ...now[part] }).filter((path) => before[part][path] !== now[part][path]);
    return now.head === before.head && differing('gate').length === 0 ? differing('files') : null;
}
function stampOf(path) {
    try {
        const { size, mtimeMs, ctimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        return `${size} ${mtimeMs} ${ctimeMs}`;
    }
    catch {
        return 'absent';
    }
}


/***/ }),

/***/ 8485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ needOf),
/* harmony export */   K: () => (/* binding */ next)
/* harmony export */ });
function next(state, transition) {
    const { root, dir, config, head, gate, plan, quickPlan, baseline, due, candidate } = state;
    const bare = { root, dir, config, head, gate };
    switch (transition.type) {
        case 'baseline-due':
            return { ...bare, baseline, due: { tree: transition.tree } };
        case 'restarted':
            return { ...bare, due: { tree: transition.tree } };
        case 'planned':
            return { ...state, plan: transition.plan, quickPlan: transition.quickPlan };
        case 'timed':
            return { ...state, took: transition.took };
        case 'environment-seen': {
            const changed = (state.environment ?? transition.environment) !== transition.environment;
            const tree = changed && baseline && hadTrouble(baseline) ? baseline.tree : undefined;
            return { ...state, environment: transition.environment, ...(tree && { due: { tree, again: true } }) };
        }
        case 'baseline-taken': {
            const { checkpoint, environment } = transition;
            const { tree } = checkpoint;
            if (!due?.again) {
                return { ...bare, plan, quickPlan, origin: checkpoint, baseline: checkpoint, environment, tree };
            }
            // A package that the work took away must not turn its tests into ones that already failed.
            const isBetter = (checkpoint.tests?.passed ?? 0) > (baseline?.tests?.passed ?? 0);
            const origin = state.origin?.id === baseline?.id ? checkpoint : state.origin;
            return {
                ...state,
                due: undefined,
                ...(isBetter && { origin, baseline: checkpoint, candidate: undefined }),
            };
        }
        case 'failed': {
            const { tree, tooSlow } = transition;
            if (!due || due.again)
                return { ...state, due: undefined, tree };
            // The tree stays due: the agent may go on to install what was missing, and break a test in the same response.
            return tooSlow ? { ...bare, tree, tooSlow } : { ...bare, baseline, due, tree };
        }
        case 'baseline-moved': {
            const settled = transition.accepted && { open: undefined, warnings: undefined };
            return { ...state, baseline: transition.checkpoint, candidate: undefined, ...settled };
        }
        case 'judged': {
            const { checkpoint, open, warnings } = transition;
            const isGood = !open && !checkpoint.partial && !checkpoint.errors?.length;
            return { ...state, open, warnings, tree: checkpoint.tree, candidate: isGood ? checkpoint : undefined };
        }
        case 'seen':
            return { ...state, tree: transition.tree };
        case 'turn-ended':
            return { ...state, baseline: candidate ?? baseline, candidate: undefined, warnings: undefined };
    }
}
/** A test that failed or was skipped may only have lacked a package. */
function hadTrouble({ tests }) {
    return tests !== undefined && tests.failed + tests.skipped > 0;
}
function needOf(state, { moment, changed, configEdited }) {
    if (state.due)
        return 'measure-baseline';
    if (!state.baseline)
        return state.tooSlow && moment === 'stop' && !configEdited ? 'nothing' : 'begin';
    if (!changed)
        return 'nothing';
    return moment === 'start' ? 'defer' : 'judge';
}


/***/ }),

/***/ 4901:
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
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/agents/activity.ts
var activity = __webpack_require__(2537);
// EXTERNAL MODULE: ./src/agents/conversation-store.ts
var conversation_store = __webpack_require__(4399);
// EXTERNAL MODULE: ./src/agents/conversation.ts
var agents_conversation = __webpack_require__(8939);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/agents/watch.ts
var agents_watch = __webpack_require__(8485);
;// CONCATENATED MODULE: ./src/agents/decide.ts



const WAY_OUT = 'Restore the behaviour. Do not skip, delete or weaken a test or a check to get past this. ' +
    'If the change is right, or you cannot fix it, stop and tell the person why: it is for them to decide.';
const ANSWER_FOR_IT = 'Put each of these right, or tell the person why it is right. They see this too, and you will not be asked again.';
/** A turn is blocked again only while the agent is getting somewhere, and never more often than this. */
const MOST_BLOCKS = 3;
/** Leaves room for our own words within what an agent takes. */
const MOST_CHARACTERS = 7_000;
/** They do not wait for the start's reply, or drop it after a clear. */
const MAY_DROP_THE_NOTE = ['gemini', 'cursor'];
function afterResponse(conversation, { agent, continued, log }) {
    const { watch } = conversation;
    const { open, warnings = [] } = watch ?? {};
    const unasked = warnings.filter(({ keys }) => keys.some((key) => !conversation.told.includes(asked(key))));
    const keys = open?.keys ?? [];
    const subjects = new Set([...(open?.subjects ?? []), ...warnings.flatMap((warning) => warning.keys)]);
    const heard = new Set(conversation.noted && MAY_DROP_THE_NOTE.includes(agent) ? [] : conversation.blockedFor);
    const { blockedAbout = [] } = conversation;
    const blocksSoFar = continued ? (conversation.blocks ?? 1) : 0;
    const hasNews = unasked.length > 0 || keys.some((key) => !heard.has(key));
    const mendedSome = blockedAbout.some((subject) => !subjects.has(subject));
    const hasMore = mendedSome && (open !== undefined || unasked.length > 0);
    const blocks = blocksSoFar < MOST_BLOCKS && (hasMore || (hasNews && !continued));
    conversation.blockedFor = blocks ? keys : keys.filter((key) => heard.has(key));
    conversation.blockedAbout = blocks ? [...subjects] : blockedAbout.filter((each) => subjects.has(each));
    conversation.blocks = blocksSoFar + Number(blocks);
    conversation.justBlocked = blocks;
    conversation.noted = undefined;
    if (blocks)
        (0,agents_conversation/* firstTime */.I)(conversation, unasked.flatMap((warning) => warning.keys).map(asked));
    else if (watch && unasked.length === 0)
        conversation.watch = (0,agents_watch/* next */.K)(watch, { type: 'turn-ended' });
    const toPerson = [];
    if (open && !blocks && (0,agents_conversation/* firstTime */.I)(conversation, `open ${open.summary}`))
        toPerson.push(`${open.summary} If that is intended: quality-ratchet accept --reason "why"`);
    // An error that an earlier context left has not outlasted a block in this one.
    const outlasted = open !== undefined && !blocks && !mendedSome && heard.size > 0 && blockedAbout.length > 0;
    toPerson.push(...adviceToReset(conversation, { outlasted, falling: open?.trend }));
    return { block: blocks ? blockText({ open, unasked, mendedSome }, log) : undefined, toPerson };
}
function asked(key) {
    return `asked ${key}`;
}
function blockText({ open, unasked, mendedSome }, log) {
    const report = reportOf([...(open ? [open] : []), ...unasked]);
    if (!open)
        return `quality-ratchet: no check fails, but this work needs a second look.\n\n${report}\n\n${ANSWER_FOR_IT}`;
    const opening = mendedSome
        ? 'some of what you were told is mended, but the project is still worse than it was.'
        : 'this conversation made the project worse.';
    return `quality-ratchet: ${opening}\n\n${report}\n\nThe full log is ${log}\n\n${WAY_OUT}`;
}
function adviceToReset(conversation, { outlasted, falling }) {
    const { watch, responses } = conversation;
    const settings = watch?.config.settings;
    const long = settings && responses >= settings.maxResponses && settings.rules['long-conversation'] !== 'off';
    const cause = (outlasted && 'An error has outlasted a block.') ||
        (falling && 'Quality has been falling over several responses.') ||
        (long && `This conversation has reached ${(0,wording/* counted */.hS)(responses, 'response')}.`);
    if (!cause || !(0,agents_conversation/* firstTime */.I)(conversation, 'reset'))
        return [];
    return [
        `${cause} Reset the context (/clear, or a new chat): that often helps.${lastGood(watch?.baseline)}`,
    ];
}
/** The note for a context that starts. `carriedOver` is true when an earlier context took the baseline. */
function atStart(conversation, moment, carriedOver) {
    const { open, baseline } = conversation.watch ?? {};
    conversation.noted = open && true;
    // What was broken between two conversations is no more the new one's doing than what the last one left.
    if (moment === 'handover')
        conversation.blockedFor = open?.keys ?? [];
    if (open)
        return `quality-ratchet: the baseline from before this context still stands, and these errors are open.\n\n${reportOf([open])}\n\n${WAY_OUT}`;
    if (!baseline)
        return undefined;
    const { tests } = baseline;
    const counts = tests ? ` with ${(0,wording/* counted */.hS)(tests.passed, 'test')} passing` : '';
    const failing = tests?.failed
        ? ` ${(0,wording/* counted */.hS)(tests.failed, 'test')} already failed there, which is not held against you.`
        : '';
    const which = carriedOver ? 'the baseline from before this context still stands' : 'the baseline was taken';
    return `quality-ratchet: ${which}${counts}.${failing} The tests run again after each response that changes a file.`;
}
function reportOf(all) {
    const whole = all.map(({ report }) => report).join('\n');
    return whole.length > MOST_CHARACTERS
        ? `${whole.slice(0, MOST_CHARACTERS)}...\n\`quality-ratchet check\` shows the rest.`
        : whole;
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

// EXTERNAL MODULE: ./src/agents/ignored-edits.ts + 1 modules
var ignored_edits = __webpack_require__(9946);
// EXTERNAL MODULE: ./src/agents/stamps.ts
var agents_stamps = __webpack_require__(6096);
;// CONCATENATED MODULE: ./src/agents/turns.ts
/** These keep the open baseline, so that the reset which we advise does not excuse what was broken. */
const SAME_WORK = ['clear', 'compact', 'resume', 'fork'];
function newConversation(id) {
    return { id, responses: 0, blockedFor: [], told: [] };
}
/** `known` is this session's conversation, and `latest` the worktree's most recent. `id` names a new one. */
function conversationAtStart(source, { known, latest }, id) {
    if (known && source !== 'clear')
        return { conversation: known, moment: 'start' };
    const earlier = known ?? latest;
    const isSameWork = SAME_WORK.includes(source ?? '');
    if (!earlier || !(isSameWork || earlier.watch?.open))
        return { conversation: newConversation(id), moment: 'start' };
    if (isSameWork && source !== 'clear')
        return { conversation: source === 'fork' ? { ...earlier, id } : earlier, moment: 'start' };
    const { watch, blockedFor } = earlier;
    return {
        conversation: { ...newConversation(id), watch, blockedFor },
        moment: isSameWork ? 'start' : 'handover',
    };
}
/** Whether this stop follows a block of ours in the same turn. */
function isContinued(event, { justBlocked = false, lastDelivery }) {
    // Gemini CLI forgets the block at the next tool call, but goes on naming the prompt that began the turn.
    const samePrompt = event.agent === 'gemini' && event.traits.prompt === lastDelivery?.event.traits.prompt;
    return (justBlocked && samePrompt) || (event.continued ?? justBlocked);
}
/** A subagent is waited for until it ends. A command is waited for once, since it may be a server. */
function mustWait({ tasks }, { lastDelivery }) {
    const earlier = new Set(lastDelivery?.event.tasks?.map(({ id }) => id));
    return tasks?.some(({ id, isCommand }) => !isCommand || !earlier.has(id)) ?? false;
}

;// CONCATENATED MODULE: ./src/agents/answer.ts
// Answers one event. When nothing that matters has changed, it loads no more than this file's imports.













const WAITING = 'Background tasks are running, so this response will be judged together with the next.';
async function answer(event, options, arrivedAt) {
    if (event.kind === 'aborted')
        return { toPerson: [] };
    const cwd = event.cwd ?? process.cwd();
    const [repository, status] = await Promise.all([(0,git_repository/* findRepository */.W1)(cwd), (0,files/* readStatus */.rk)(cwd).catch(() => null)]);
    if (!repository)
        throw new refusal/* Refusal */.P(`the hook needs a git repository, and ${cwd} is not in one.`);
    (0,activity.noteFired)(repository, event.agent);
    const { root } = repository;
    const series = JSON.stringify([options.name, options.historyFile]);
    const store = new conversation_store/* ConversationStore */.D(repository, series, event.session);
    return store.locked(async (save) => {
        const known = await store.read();
        // A delivery that waited for the lock saw the tree while the tests were running.
        const waited = known?.lastDelivery !== undefined && arrivedAt < known.lastDelivery.answeredAt;
        const statusNow = status && !waited ? status : await (0,files/* readStatus */.rk)(cwd);
        const edited = known?.stamps ? (0,agents_stamps/* editedSince */.i)(known.stamps, root, statusNow) : null;
        const isSameTree = waited || event.kind === 'start' || edited?.length === 0;
        if (isSameTree && isEcho(event, arrivedAt, known?.lastDelivery))
            return { toPerson: [] };
        const request = { cwd, root, options, arrivedAt, log: store.log, save, toPerson: [] };
        const [conversation, reply] = event.kind === 'start'
            ? await answerStart(event, store, known, request)
            : await answerStop(event, known ?? (await cameFromElsewhere(store)), { edited, status: statusNow }, request);
        await save({ ...conversation, lastDelivery: { event, answeredAt: Date.now() } });
        return { ...reply, toPerson: [...request.toPerson, ...reply.toPerson] };
    });
}
async function answerStart({ source }, store, known, request) {
    store.forgetOldest();
    const latest = await store.readMostRecent();
    const { conversation, moment } = conversationAtStart(source, { known, latest }, (0,external_node_crypto_.randomUUID)());
    const before = conversation.watch?.origin?.id;
    await lookAndReport(conversation, { ...request, moment });
    const carriedOver = conversation.watch?.origin?.id === before;
    return [conversation, { context: atStart(conversation, moment, carriedOver), toPerson: [] }];
}
async function answerStop(event, conversation, { edited, status }, request) {
    const { root, log } = request;
    const { watch, stamps } = conversation;
    const continued = isContinued(event, conversation);
    if (!continued)
        conversation.responses++;
    if (edited && watch && stamps && (await (0,ignored_edits/* editsThatMatter */.u)(root, edited, watch)).length === 0) {
        conversation.stamps = (0,agents_stamps/* stampsOf */.c)(root, status, Object.keys(stamps.gate));
    }
    else if (mustWait(event, conversation)) {
        conversation.justBlocked = false;
        return [conversation, { toPerson: (0,agents_conversation/* firstTime */.I)(conversation, 'waiting') ? [WAITING] : [] }];
    }
    else {
        await lookAndReport(conversation, { ...request, moment: 'stop' });
    }
    return [conversation, afterResponse(conversation, { agent: event.agent, continued, log })];
}
/** A stop with no start before it. The agent may have entered this worktree on the way. */
async function cameFromElsewhere(store) {
    return (await store.readFromOtherWorktree()) ?? newConversation((0,external_node_crypto_.randomUUID)());
}
/** The person hears once of what keeps the hook from judging, and again if it comes back. */
async function lookAndReport(conversation, request) {
    conversation.stamps = undefined;
    try {
        await (await Promise.all(/* import() */[__webpack_require__.e(6035), __webpack_require__.e(546), __webpack_require__.e(4487), __webpack_require__.e(4006), __webpack_require__.e(3734), __webpack_require__.e(3382), __webpack_require__.e(3292), __webpack_require__.e(8163), __webpack_require__.e(7430), __webpack_require__.e(1993), __webpack_require__.e(408), __webpack_require__.e(5400), __webpack_require__.e(1815), __webpack_require__.e(2457), __webpack_require__.e(318), __webpack_require__.e(9559), __webpack_require__.e(5394), __webpack_require__.e(8895)]).then(__webpack_require__.bind(__webpack_require__, 8895))).look(conversation, request);
        conversation.told = conversation.told.filter((key) => !key.startsWith('trouble '));
    }
    catch (error) {
        const message = (0,plain/* oneLine */.TN)((0,refusal/* messageOf */.b)(error), 1000);
        if ((0,agents_conversation/* firstTime */.I)(conversation, `trouble ${message}`))
            request.toPerson.push(message);
    }
}

// EXTERNAL MODULE: ./src/agents/event.ts
var agents_event = __webpack_require__(4138);
;// CONCATENATED MODULE: ./src/agents/reply.ts
/** Claude Code cuts strings at 10,000 characters. */
const reply_MOST_CHARACTERS = 9_000;
function messageToPerson({ toPerson }) {
    return toPerson.length > 0
        ? `quality-ratchet: ${toPerson.join('\n')}`.slice(0, reply_MOST_CHARACTERS)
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

/***/ 4886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ sizeLimit),
/* harmony export */   O4: () => (/* binding */ isTestSupport),
/* harmony export */   PS: () => (/* binding */ isReport),
/* harmony export */   ar: () => (/* binding */ INSTALL_FOLDERS),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   jI: () => (/* binding */ isAuthored),
/* harmony export */   po: () => (/* binding */ isTooling),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
// What a path alone says about a file.
/** Folders that package managers fill. */
const INSTALL_FOLDERS = ['node_modules', 'bower_components', 'site-packages', '__pycache__'];
const FOREIGN_FOLDERS = new Set([
    ...INSTALL_FOLDERS,
    ...['vendor', '_vendor', 'vendored', 'third_party', '.yarn', '.venv', '.tox', '.nox'],
    ...['dist', '.next', '.nuxt', '.svelte-kit', '.nyc_output', 'htmlcov', 'lcov-report'],
]);
const MACHINE_WRITTEN = /(\.(min\.js|map|snap|lock|sum|xml|info|lcov|out|log|csv|svg|png|jpe?g|gif|webp|ico|woff2?|pdf|zip|gz)|[-.]lock\.(json|yaml)|coverage-final\.json)$/;
/** False for dependencies, build output, reports and media, whose lines say nothing about the work. */
function isAuthored(path) {
    return !MACHINE_WRITTEN.test(path) && !path.split('/').some((folder) => FOREIGN_FOLDERS.has(folder));
}
/** The size in bytes above which a file is not read. A history is the one large file that matters. */
function sizeLimit(path) {
    return (/history[^/]*\.json$/.test(path) ? 32 : 1) * 2 ** 20;
}
const TEST_FILES = [
    /(^|\/)(__tests__|tests?|specs?|e2e)\/.*\.[cm]?[jt]sx?$/,
    /((^|[/._-])(tests?|spec|cy|test-d|tst)|(^|\/)test-[^/]*)\.[cm]?[jt]sx?$/,
    /(^|\/)(testing\/.*\.pyi?|(test_[^/]*|tests?|conftest)\.py)$/,
    /(^|\/)tests?\/.*\.(pyi?|rs|java|kt|cs|rb|php)$/,
    /(_tests?\.(py|rs)|_test\.go|_(test|spec)\.rb|\/tests\.rs|(\wTests?|[a-z\d]IT)\.(java|kt|cs|php))$/,
];
/** Test code, by the usual conventions. That includes the helpers in a folder of tests. */
function isTestFile(path) {
    return TEST_FILES.some((pattern) => pattern.test(path));
}
const TEST_SUPPORT = [
    /(^|\/)(__tests__|tests?|e2e|testdata|test[-_]?(utils?|helpers?)|(__)?(fixtures|snapshots)(__)?|__mocks__)\//,
    /\.(snap|snapshot|ambr|golden)$/,
    /(^|\/)(conftest\.py|((jest|vitest|tests?)[._-]setup|setup[-_]?[Tt]ests|test[-_]?([Uu]tils?|[Hh]elpers?))\.\w+)$/,
];
/** What tests rest on: snapshots, fixtures, mocks, set-up files, and all else in a folder of tests. */
function isTestSupport(path) {
    return TEST_SUPPORT.some((pattern) => pattern.test(path));
}
const PROSE = /\.(md|markdown|rst|adoc|svg|png|jpe?g|gif|webp|ico|pdf)$|(^|\/)(readme|licen[cs]e|changelog|changes|authors|notice|codeowners)(\.txt)?$/i;
/** Documents and pictures, unless they lie among the tests' data. */
function isProse(path) {
    return PROSE.test(path) && !isTestSupport(path);
}
/** A coverage or test report, under one of the names that tools give them. */
function isReport(path) {
    return /\.(info|lcov)$|(^|\/)(cover(age)?|cobertura|clover|jacoco|junit)[^/]*\.(xml|out)$|(^|\/)coverage(-final|-summary)?\.json$/.test(path);
}
const TOOLING = /^(docs?|examples?|scripts?|tools|bench(marks?|es)?)\/|(^|\/)(\.[^/]+(\/|$)|([^/]*\.(conf(ig)?|stories|bench)\.\w+|(setup|noxfile|manage)\.py|build\.rs|[Gg](ulp|runt)file\.\w+)$)|\.(d\.[cm]?ts|pyi)$/;
/** Code that builds, configures, types or shows the product, and that no test is expected to run. */
function isTooling(path) {
    return TOOLING.test(path);
}


/***/ }),

/***/ 1466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   vj: () => (/* binding */ amount),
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
/** Any number, with two decimals at most, or three digits of one that is under 1. */
function amount(value) {
    const size = Math.abs(value);
    if (size < 1 || size >= 1e21)
        return String(Number(value.toPrecision(3)));
    const [whole = '', fraction] = String(Number(size.toFixed(2))).split('.');
    return `${value < 0 ? '-' : ''}${grouped(Number(whole))}${fraction ? `.${fraction}` : ''}`;
}


/***/ }),

/***/ 151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   XT: () => (/* binding */ modifiedFiles),
/* harmony export */   jo: () => (/* binding */ ignoredPaths),
/* harmony export */   kN: () => (/* binding */ untrackedPaths),
/* harmony export */   pi: () => (/* binding */ isIgnored),
/* harmony export */   rk: () => (/* binding */ readStatus),
/* harmony export */   uN: () => (/* binding */ pathsAt),
/* harmony export */   ve: () => (/* binding */ renamedPaths),
/* harmony export */   vl: () => (/* binding */ changedPaths),
/* harmony export */   x6: () => (/* binding */ projectFiles)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);
// Which files git tracks, ignores, or sees as changed. Paths are spelled from the folder that is asked, with `/`.

/** Outside a repository there are none. */
function listFiles(folder, flags) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(folder, ['ls-files', '-z', ...flags]).catch(() => []);
}
/** Tracked files, and untracked ones that are neither ignored nor in node_modules. */
async function projectFiles(folder) {
    const flags = ['--cached', '--others', '--exclude-standard', '--exclude=node_modules'];
    return [...new Set(await listFiles(folder, flags))];
}
function trackedFiles(folder) {
    return listFiles(folder, ['--cached']);
}
/** Tracked files that differ from the index, or are gone. */
function modifiedFiles(folder) {
    return listFiles(folder, ['--modified']);
}
/** Files that are neither tracked nor ignored. A nested repository is one entry, with a closing `/`. */
function untrackedPaths(root) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['ls-files', '-z', '--others', '--exclude-standard']);
}
/** Files and, with a closing `/`, folders that git ignores now. */
async function ignoredPaths(root) {
    const flags = ['--porcelain', '-z', '--ignored=matching', '-uall', '--no-renames'];
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['status', ...flags]);
    return entries.flatMap((entry) => (entry.startsWith('!! ') ? [entry.slice(3)] : []));
}
async function isIgnored(root, path) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['check-ignore', '--', path])) !== null;
}
/** The paths that differ between two commits or trees. Fails if the clone lacks one of them. */
function changedPaths(root, from, to) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['diff-tree', '-r', '-z', '--name-only', '--end-of-options', from, to]);
}
/** How many fields come before the path, for each kind of line of `--porcelain=v2`. */
const STATUS_FIELDS = { '1': 8, u: 10, '?': 1 };
async function readStatus(cwd) {
    const flags = ['--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '-uall'];
    const text = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(cwd, ['status', ...flags]);
    const paths = text.split('\0').flatMap((line) => {
        const fields = STATUS_FIELDS[line.charAt(0)];
        return fields ? line.split(' ').slice(fields).join(' ') : [];
    });
    return { text, paths };
}
/** The files that moved between two commits or trees: old path and new path. None if the clone lacks one of them. */
async function renamedPaths(root, from, to) {
    const flags = ['-r', '-z', '--name-status', '--find-renames', '--diff-filter=R', '--end-of-options'];
    const fields = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['diff-tree', ...flags, from, to]).catch(() => []);
    return fields.flatMap((_, at) => at % 3 ? [] : [[fields[at + 1] ?? '', fields[at + 2] ?? '']]);
}
/** Those of `paths` that a commit or tree holds. */
async function pathsAt(root, revision, paths) {
    if (paths.length === 0)
        return [];
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, [
        '--literal-pathspecs',
        'ls-tree',
        '-z',
        '--name-only',
        '--end-of-options',
        revision,
        ...paths,
    ]);
}


/***/ }),

/***/ 5986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _T: () => (/* binding */ readFileAt),
/* harmony export */   mS: () => (/* binding */ uncommittedPaths),
/* harmony export */   v4: () => (/* binding */ ancestorsAmong),
/* harmony export */   yD: () => (/* binding */ operationInProgress)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3073);



/** One process, and a second only before the first commit. */
async function findRepository(cwd) {
    const folders = ['--path-format=absolute', '--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
    // With --revs-only, a HEAD that names no commit yet is passed over.
    const found = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(cwd, [
        'rev-parse',
        '--revs-only',
        ...folders,
        'HEAD',
        '--symbolic-full-name',
        'HEAD',
    ]);
    const [root, gitDir, commonDir, commit, fullName] = found?.split('\n') ?? [];
    if (!root || !gitDir || !commonDir)
        return null;
    const ref = fullName ?? (await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(cwd, ['symbolic-ref', '--quiet', 'HEAD']));
    return {
        root: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root),
        gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir),
        commonDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, commonDir),
        commit,
        branch: ref && ref !== 'HEAD' ? ref.replace(/^refs\/heads\//, '') : undefined,
    };
}
/** What git leaves in its directory while a command waits to be continued. `am` also uses rebase-apply. */
const OPERATIONS = [
    ['rebase-apply/applying', 'am'],
    ['rebase-apply', 'rebase'],
    ['rebase-merge', 'rebase'],
    ['MERGE_HEAD', 'merge'],
    ['REVERT_HEAD', 'revert'],
    ['CHERRY_PICK_HEAD', 'cherry-pick'],
    ['sequencer', 'cherry-pick'],
];
function operationInProgress({ gitDir }) {
    return OPERATIONS.find(([marker]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, marker)))?.[1];
}
/** Paths that differ from HEAD, untracked files included and ignored ones left out. */
async function uncommittedPaths(root) {
    const status = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']);
    return status.split('\0').flatMap((entry) => (entry ? [entry.slice(3)] : []));
}
/** Those of `commits` that HEAD is or descends from. Commits that this clone lacks are not among them. */
async function ancestorsAmong(root, commits) {
    const asked = [...new Set(commits)].filter((commit) => /^[0-9a-f]{7,64}$/.test(commit));
    if (asked.length === 0)
        return new Set();
    const input = asked.map((commit) => `${commit}^{commit}\n`).join('');
    const fullIds = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectname)'], { input })).split('\n');
    const present = fullIds.filter((id) => !id.includes(' '));
    const beyondHead = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['rev-list', '--stdin'], {
        input: ['^HEAD', ...present, ''].join('\n'),
    });
    const ancestors = new Set(present);
    for (const id of beyondHead.split('\n'))
        ancestors.delete(id);
    return new Set(asked.filter((_, index) => ancestors.has(fullIds[index] ?? '')));
}
/** A file's bytes at a commit, or `null` if the commit has no such file. Fails if the commit is absent. */
async function readFileAt(root, commit, path) {
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['ls-tree', '--name-only', '--end-of-options', commit, path]);
    return listed ? (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .gitBytes */ .s0)(root, ['cat-file', 'blob', `${commit}:${path}`]) : null;
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BQ: () => (/* binding */ gitPaths),
/* harmony export */   CN: () => (/* binding */ pathList),
/* harmony export */   D_: () => (/* binding */ identity),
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
/** For commands that list paths with `-z`. */
async function gitPaths(cwd, args) {
    return (await git(cwd, args)).split('\0').filter(Boolean);
}
/** Paths as the input of a command that reads them with `-z`. */
function pathList(paths) {
    return paths.map((path) => `${path}\0`).join('');
}
/** The environment in which git makes commits and reflog entries under this name. */
function identity(name, email) {
    return {
        GIT_AUTHOR_NAME: name,
        GIT_AUTHOR_EMAIL: email,
        GIT_COMMITTER_NAME: name,
        GIT_COMMITTER_EMAIL: email,
    };
}


/***/ }),

/***/ 181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ removeLeftovers),
/* harmony export */   Z: () => (/* binding */ writeFileAtomic)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var atomically__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5847);




// Windows refuses a rename while a virus scanner has the file open, and the library tries again for this long.
const RETRY_MS = 500;
/** Replaces a file whole or not at all, making its folder if need be. Its mode stays, and so does a link to it. */
async function writeFileAtomic(path, content) {
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(() => path);
    await removeLeftovers((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(target));
    // Given anything but a stream, the library takes a write that a full disk cut short for a whole one.
    await (0,atomically__WEBPACK_IMPORTED_MODULE_3__/* .writeFile */ ._h)(target, node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable.from([content]), {
        timeout: RETRY_MS,
        tmpCreate: (file) => `${file}.tmp-${process.pid}`,
    });
}
/** Removes what killed writers left in `folder`: of the file `name`, or of any file. */
async function removeLeftovers(folder, name) {
    for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(() => [])) {
        // Release 1 wrote 16 hex digits where the process id is.
        const [, file, writer] = /^(.+)\.tmp-(\d+|[0-9a-f]{16})$/.exec(entry) ?? [];
        if (writer && file === (name ?? file) && !isRunning(Number(writer)))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry), { force: true }).catch(() => undefined);
    }
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}


/***/ }),

/***/ 9899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withLockedFile),
/* harmony export */   mE: () => (/* binding */ stateJson),
/* harmony export */   un: () => (/* binding */ readState)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6166);
/* harmony import */ var _atomic_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(181);
// A JSON file that one process at a time reads, changes and replaces: a history, or the guard's or the hook's state.






const STATE_VERSION = 1;
/** Runs `work` while no other process can. A folder that cannot be written to is refused at once. */
async function withLockedFile(path, locking, work) {
    const refuse = (error) => {
        throw error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P ? error : new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P(`${path} cannot be written: ${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
    };
    const release = await acquire(path, locking).catch(refuse);
    try {
        return await work((json) => (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFileAtomic */ .Z)(path, json).catch(refuse));
    }
    finally {
        await release().catch(() => undefined);
    }
}
async function acquire(path, { staleSeconds, waitSeconds, busy }) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const deadline = Date.now() + waitSeconds * 1000;
    // A laptop that slept has missed a renewal; the work goes on.
    const options = { realpath: false, stale: staleSeconds * 1000, onCompromised: () => undefined };
    for (;;) {
        try {
            return await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_3__.lock)(path, options);
        }
        catch (error) {
            if (error.code !== 'ELOCKED')
                throw error;
        }
        if (Date.now() >= deadline)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P(busy ?? `Another process has been writing ${path} for ${waitSeconds} s. Try again.`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20 + Math.random() * 100);
    }
}
function stateJson(state) {
    return JSON.stringify({ version: STATE_VERSION, ...state });
}
/** What `stateJson` made, or `null` if there is no such file. */
async function readState(path) {
    try {
        const stored = JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, 'utf8'));
        if (stored.version === STATE_VERSION)
            return stored;
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return null;
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P(`${path} is damaged, or from a newer quality-ratchet. Delete it to start afresh; it holds no work.`);
}


/***/ })

};
