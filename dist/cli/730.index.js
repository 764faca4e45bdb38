export const id = 730;
export const ids = [730];
export const modules = {

/***/ 730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  report: () => (/* binding */ report)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
;// CONCATENATED MODULE: ./src/git/remote.ts

/** Where a browser finds origin, such as `https://host/owner/name`. Never holds credentials. */
async function webUrlOf(root) {
    const remote = (await (0,run/* tryGit */.Ii)(root, ['config', '--get', 'remote.origin.url'])) ?? '';
    // Git's short form for ssh, user@host:path, is no URL.
    const address = remote.replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/');
    if (!URL.canParse(address))
        return null;
    const { protocol, host, hostname, pathname } = new URL(address);
    const path = pathname.replace(/(\.git)?\/*$/, '');
    if (protocol === 'https:')
        return `https://${host}${path}`;
    return protocol === 'ssh:' ? `https://${hostname}${path}` : null;
}

// EXTERNAL MODULE: ./src/render/trend/words.ts
var words = __webpack_require__(2345);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/pipeline/page-assets.ts

const read = (file) => (0,external_node_fs_.readFileSync)(file, 'utf8');
/** The page's modules are joined into one, so they need no imports or exports. */
const inline = (file) => read(file).replace(/^import .*\n|^export /gm, '');
/** The bundler copies each of these files beside the bundle, which it can do only for a literal path. */
function readPageAssets() {
    return {
        style: [
            read(__webpack_require__.ab + "uPlot.min.css"),
            read(__webpack_require__.ab + "page.css"),
        ].join('\n'),
        script: [
            read(__webpack_require__.ab + "uPlot.iife.min.js"),
            inline(__webpack_require__.ab + "dom.js"),
            inline(__webpack_require__.ab + "details.js"),
            inline(__webpack_require__.ab + "zoom.js"),
            inline(__webpack_require__.ab + "picking.js"),
            inline(__webpack_require__.ab + "charts.js"),
        ].join('\n'),
    };
}

// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/measures/coverage.ts
var coverage = __webpack_require__(950);
// EXTERNAL MODULE: ./src/engine/measures/pass-rate.ts
var pass_rate = __webpack_require__(632);
// EXTERNAL MODULE: ./src/engine/timeline.ts
var engine_timeline = __webpack_require__(767);
;// CONCATENATED MODULE: ./src/render/page/html.ts
// The only way in which text enters the page.
/** Markup that is known to be safe. */
class Html {
    source;
    constructor(source) {
        this.source = source;
    }
}
/** A template whose values are escaped, unless they are `Html` themselves. */
function html(template, ...parts) {
    // Indentation is the source's, and would only make the page larger.
    const raw = template.map((piece) => piece.replace(/\n\s+/g, '\n'));
    return new Html(String.raw({ raw }, ...parts.map(markup)));
}
function markup(part) {
    if (Array.isArray(part))
        return part.map(markup).join('');
    if (part instanceof Html)
        return part.source;
    if (part === false)
        return '';
    return String(part ?? '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
/** Data for the page's script. With no `<` in it, nothing can end the element. */
function jsonElement(id, value) {
    const json = JSON.stringify(value).replaceAll('<', '\\u003c');
    return new Html(`<script type="application/json" id="${markup(id)}">${json}</script>`);
}

// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
;// CONCATENATED MODULE: ./src/render/badge.ts






const [GREY, GREEN, AMBER, RED] = ['#767676', '#2e8540', '#a86500', '#d1332e'];
// The colour tells whether quality held, not whether the figures are high.
const LOOKS = {
    empty: { colour: GREY },
    first: { colour: GREEN },
    degraded: { colour: RED, word: 'degraded' },
    unjudged: { colour: GREY, word: 'not judged' },
    unchecked: { colour: AMBER, word: 'not fully checked' },
    inherited: { colour: AMBER, word: 'still degraded' },
    accepted: { colour: GREEN },
    warning: { colour: GREEN },
    holding: { colour: GREEN },
};
const FIGURES = [
    { measure: coverage/* coverage */.v, word: 'covered' },
    { measure: pass_rate/* passRate */.s, word: 'passing' },
];
const CHARACTER_WIDTH = 6.3;
const PADDING = 6;
/** An SVG with the latest full run's figures. */
function renderBadge(series, settings) {
    const timeline = (0,engine_timeline/* timelineOf */.hf)(series, settings);
    const { colour, word } = LOOKS[(0,engine_timeline/* standingOf */.YP)(timeline).standing];
    const latest = timeline.runs.at(-1)?.checkpoint;
    const figures = FIGURES.map(({ measure, word }) => {
        const value = latest ? measure.valueOf(latest) : null;
        return value !== null && `${measure.show(value)} ${word}`;
    });
    const message = [word, ...figures].filter(Boolean).join(' · ');
    const name = (0,words/* seriesName */.f_)(series);
    const label = name === null ? 'quality' : `quality (${(0,plain/* oneLine */.TN)(name, 40)})`;
    return draw(label, message || 'no data', message ? colour : GREY).source;
}
/** Each text is fitted to its box, so that no font has to be measured. */
function draw(label, message, colour) {
    const widthOf = (text) => Math.round(text.length * CHARACTER_WIDTH) + 2 * PADDING;
    const part = (text, x, fill) => html `<rect x="${x}" width="${widthOf(text)}" height="20" fill="${fill}"/>
      <text x="${x + PADDING}" y="14" fill="#fff" textLength="${widthOf(text) - 2 * PADDING}">${text}</text>`;
    const width = widthOf(label) + widthOf(message);
    return html `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${label}: ${message}">
    <clipPath id="corners"><rect width="${width}" height="20" rx="3"/></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${part(label, 0, '#555')}${part(message, widthOf(label), colour)}
    </g>
  </svg>`;
}

// EXTERNAL MODULE: ./src/engine/conversations.ts
var engine_conversations = __webpack_require__(7094);
// EXTERNAL MODULE: ./src/engine/figures.ts
var figures = __webpack_require__(9703);
// EXTERNAL MODULE: ./src/engine/measures/compare.ts
var compare = __webpack_require__(4657);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/engine/past-findings.ts
var past_findings = __webpack_require__(4067);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/render/figures.ts
var render_figures = __webpack_require__(2969);
;// CONCATENATED MODULE: ./src/render/page/chart-data.ts









const MOST_FINDINGS = 10;
const MOST_NAMES = 5;
/** As many as the style sheet has. Named metrics share the last. */
const COLOURS = 6;
function chartData(timeline, conversations, settings) {
    const turns = new Set(conversations.flatMap((conversation) => conversation.turns));
    const shown = [
        ...timeline.runs,
        ...timeline.steps.filter(({ checkpoint }) => checkpoint.partial && turns.has(checkpoint)),
    ];
    const indexes = new Map(shown.map(({ checkpoint }, index) => [checkpoint, index]));
    const starts = new Set(conversations.map((conversation) => conversation.turns.find(({ partial }) => !partial)));
    return {
        points: shown.map((step) => ({
            ...pointOf(step, settings),
            ...(starts.has(step.checkpoint) && { startsConversation: true }),
        })),
        trends: chartedCourses(timeline).map((course, index) => ({
            id: chartId(course.measure, index),
            ...trendOf(course, timeline.runs, settings),
        })),
        conversations: conversations
            .map((conversation, index) => conversationOf(conversation, index + 1, shown, indexes))
            .reverse(),
    };
}
function chartedCourses({ courses }) {
    return courses.filter(({ values }) => values.some((value) => value !== null));
}
/** A named metric's id is users' text. */
function chartId(measure, index) {
    return table/* MEASURES */.sF.includes(measure) ? measure.id : `metric-${index}`;
}
function colourOf(measure) {
    return `line-${table/* MEASURES */.sF.includes(measure) ? table/* MEASURES */.sF.indexOf(measure) % (COLOURS - 1) : COLOURS - 1}`;
}
function pageFindings(findings) {
    const all = (0,past_findings/* withoutRepeats */.jP)(findings);
    const shown = all.slice(0, MOST_FINDINGS).map(({ message, level, inherited, names, count }) => {
        const named = names.slice(0, MOST_NAMES).map((name) => (0,plain/* oneLine */.TN)(name, 200));
        return {
            message: `${(0,plain/* oneLine */.TN)(message, 300)}${inherited ? ' (inherited)' : ''}`,
            tone: inherited ? 'inherited' : level === 'error' ? 'error' : 'warning',
            ...(named.length > 0 && {
                names: count > named.length ? [...named, `and ${(0,wording/* grouped */.zD)(count - named.length)} more`] : named,
            }),
        };
    });
    return all.length > shown.length
        ? [...shown, { message: `and ${all.length - shown.length} more`, tone: 'warning' }]
        : shown;
}
function pointOf({ checkpoint, findings, accept }, settings) {
    const { response_count: response, unjudged } = checkpoint;
    const told = [
        ...pageFindings(findings),
        ...(unjudged ? [{ message: `Not judged: ${(0,plain/* oneLine */.TN)(unjudged, 300)}`, tone: 'warning' }] : []),
    ];
    return {
        time: (0,words/* showTime */.lY)(checkpoint),
        work: (0,words/* beforeCommit */.LQ)(checkpoint) || undefined,
        commit: (0,render_figures/* shortCommit */.Ax)(checkpoint.commit) ? checkpoint.commit : undefined,
        place: [
            (0,plain/* oneLine */.TN)(checkpoint.branch ?? '', 60),
            checkpoint.pull_request !== undefined && `pull request ${checkpoint.pull_request}`,
            response !== null && !checkpoint.run && `response ${response}`,
            checkpoint.partial && 'partial run',
            checkpoint.backfilled && 'measured later',
        ]
            .filter(Boolean)
            .join(' · '),
        figures: (0,plain/* oneLine */.TN)((0,render_figures/* describeFigures */.pU)(checkpoint.partial ? { ...checkpoint, coverage: null } : checkpoint, settings.metrics), 500),
        findings: told.length > 0 ? told : undefined,
        accepted: accept && ((0,plain/* oneLine */.TN)(accept.reason ?? '') || 'no reason given'),
    };
}
function rounded(value) {
    return value === null ? null : Number(value.toPrecision(Math.abs(value) < 1000 ? 5 : 12));
}
function errorsAbout({ id }, steps) {
    return steps.flatMap((step, index) => step?.findings.some((finding) => (0,past_findings/* isOwnError */.fe)(finding) && finding.measure === id) ? index : []);
}
function trendOf(course, runs, { threshold }) {
    const { measure, values, peaks } = course;
    const errors = errorsAbout(measure, runs);
    // Nobody was held to the peak of a commit that was measured later.
    const floorAt = (peak, index) => peak === null || runs[index]?.checkpoint.backfilled ? null : rounded(Math.max(0, peak - threshold));
    return {
        colour: colourOf(measure),
        unit: measure.unit.length === 1 ? measure.unit : '',
        leastRange: (0,render_figures/* leastRange */.HC)(measure, (0,figures/* highest */.BR)(values.map((value) => Math.abs(value ?? 0)))),
        values: values.map(rounded),
        peaks: peaks.map(rounded),
        floors: measure.gate && peaks.map(floorAt),
        errors,
        falls: startsOfFalls(course, errors),
    };
}
/** For each run of errors, the first of the steps down that led to it. */
function startsOfFalls({ measure, values }, errors) {
    const fellAt = (index) => {
        const [was = null, is = null] = [values[index - 1], values[index]];
        return was !== null && is !== null && (0,figures/* exceeds */.Or)((0,compare/* worseBy */.ut)(measure, was, is), 0);
    };
    const starts = errors
        .filter((index, at) => errors[at - 1] !== index - 1 && fellAt(index))
        .map((index) => {
        while (fellAt(index - 1))
            index--;
        return index;
    });
    return [...new Set(starts)];
}
function conversationOf({ turns, responses: total, fellAt }, number, shown, indexes) {
    // Where a response has several checkpoints, the last tells how it ended.
    const byResponse = [...new Map(turns.map((turn) => [turn.response_count ?? 0, turn]))].sort(([a], [b]) => a - b);
    const points = byResponse.map(([, turn]) => indexes.get(turn) ?? 0);
    return {
        title: `Conversation ${number} · ${turns[0] ? (0,words/* showTime */.lY)(turns[0], 'second') : ''}`,
        outcome: fellAt === null
            ? `Held for ${(0,wording/* counted */.hS)(total, 'response')}`
            : `Began to fall at response ${fellAt} of ${total}`,
        fellAt,
        responses: byResponse.map(([response]) => response),
        lines: table/* GATED_MEASURES */.Yo.map((measure) => ({
            colour: colourOf(measure),
            // Of a partial run only the pass rate means anything.
            values: byResponse.map(([, turn]) => turn.partial && measure !== pass_rate/* passRate */.s ? null : rounded(measure.valueOf(turn))),
            errors: errorsAbout(measure, points.map((index) => shown[index])),
        })),
        points,
    };
}

;// CONCATENATED MODULE: ./src/render/page/chart-sections.ts
// The parts of the page that its script draws in.







const KEYS_HINT = 'The arrow keys read its points, and Enter opens one.';
function overTime(timeline, { threshold }) {
    const courses = chartedCourses(timeline);
    return (courses.length > 0 &&
        html `<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${courses.map(figureRow)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${(0,wording/* counted */.hS)(threshold, 'point')} of it</li>
          <li class="fall">A fall starts</li>
          <li class="error">Error</li>
          <li class="accept">Accepted</li>
          <li class="boundary">Conversation starts</li>
        </ul>
      </div>
      <p class="muted hint for-mouse">
        Each step is one checkpoint; click to open it. Drag to zoom and double-click to go back. On a focused
        chart, the arrow keys move a step, Page Up and Page Down move between findings, Shift with either
        chooses a stretch, Enter opens the point or zooms to the stretch, and 0 shows all.
      </p>
      <p class="muted hint for-touch">Each step is one checkpoint; tap to open it. Pinch to zoom.</p>
    </section>`);
}
function figureRow(course, index) {
    const { measure, now, change, peak } = (0,words/* latestOf */.Te)(course);
    const step = change === null ? '' : (0,render_figures/* showChange */.eO)(measure, change);
    const isNeutral = change === null || step === render_figures/* NO_CHANGE */.XG || measure.better === null;
    const direction = isNeutral ? 'muted' : change > 0 === (measure.better === 'higher') ? 'better' : 'worse';
    const label = (0,plain/* oneLine */.TN)(measure.label, 60);
    return html `<div class="figure ${colourOf(measure)}">
    <div class="reading">
      <h3>${label}</h3>
      <p class="now">
        ${(0,render_figures/* showValue */.vp)(measure, now)}
        <span class="${direction}" title="Since the checkpoint before">${step}</span>
      </p>
      <p class="muted best">
        ${peak !== null && `${(0,render_figures/* peakWord */.Mk)([measure])} ${measure.show(peak)}${course.peakNote ? `, ${course.peakNote}` : ''}`}
      </p>
    </div>
    <div
      class="chart"
      id="${chartId(measure, index)}"
      tabindex="0"
      role="application"
      aria-label="${label} over time. ${KEYS_HINT}"
    ></div>
  </div>`;
}
function chart_sections_conversations(count) {
    return (count > 0 &&
        html `<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${table/* GATED_MEASURES */.Yo.map((measure) => html `<li class="line ${colourOf(measure)}">${measure.label}</li>`)}
          <li class="fall">A fall starts</li>
        </ul>
      </div>
      <div id="conversations"></div>
      <button id="earlier" type="button" hidden>Show earlier conversations</button>
      <template id="conversation">
        <article class="card">
          <h3></h3>
          <p></p>
          <div
            class="chart"
            tabindex="0"
            role="application"
            aria-label="Quality against response count. ${KEYS_HINT}"
          ></div>
        </article>
      </template>
    </section>`);
}
/** Where a point is shown: beside the pointer, and with its buttons once it is opened. */
const DETAILS = html `<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;

// EXTERNAL MODULE: ./src/render/listing.ts
var listing = __webpack_require__(4524);
;// CONCATENATED MODULE: ./src/render/links.ts


/** Where GitHub shows a place at a commit; nothing for a path that leads out of the repository. */
function fileUrl(repositoryUrl, commit, place) {
    const segments = place.file?.split('/') ?? [''];
    const outsideRepository = segments.some((segment) => /^\.{0,2}$|:|\p{Cs}/u.test(segment));
    if (!repositoryUrl || !commit || !shortCommit(commit) || outsideRepository)
        return undefined;
    const lines = linesOf(place);
    const anchor = lines ? `#L${lines.replace('-', '-L')}` : '';
    return `${repositoryUrl}/blob/${commit}/${segments.map(encodeURIComponent).join('/')}${anchor}`;
}
function commitUrl(repositoryUrl, commit) {
    return repositoryUrl && commit && (0,render_figures/* shortCommit */.Ax)(commit) ? `${repositoryUrl}/commit/${commit}` : undefined;
}

// EXTERNAL MODULE: ./src/engine/measures/test-time.ts
var test_time = __webpack_require__(1140);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/render/trend/since.ts
// What changed since a date or a commit, as lists that the Markdown report and the page both show.




/** Those that have something in them. */
function sinceLists(since) {
    const named = (name) => ({ name });
    const time = (milliseconds) => test_time/* testTime */.k.show(milliseconds / 1000);
    const lists = [
        {
            title: 'Tests broken',
            items: since.broken.map(({ test, commit, message }) => ({
                name: test,
                note: message,
                brokenBy: commit,
            })),
        },
        { title: 'Tests mended', items: since.mended.map(named) },
        { title: 'Tests removed', items: since.removed.map(named) },
        { title: 'Files that lost most coverage', items: since.coverage_lost.map(moveOf) },
        { title: 'Files that gained most coverage', items: since.coverage_gained.map(moveOf) },
        {
            title: 'Lint by rule',
            items: since.lint.map(({ rule, before, after }) => ({
                name: rule,
                note: `${(0,wording/* grouped */.zD)(before)} → ${(0,wording/* grouped */.zD)(after)}`,
            })),
        },
        {
            title: 'Slowest tests',
            items: since.slowest.map(({ test, duration, before }) => ({
                name: test,
                note: before === null ? time(duration) : `${time(before)} → ${time(duration)}`,
            })),
        },
        {
            title: 'Flakiest tests since then',
            items: since.flakiest.map(({ test, runs }) => ({ name: test, note: (0,wording/* counted */.hS)(runs, 'time') })),
        },
    ];
    return lists.filter(({ items }) => items.length > 0);
}
/** Such as "Tests: 1 broken, 0 mended, 2 removed, 14 added." */
function sinceTally({ broken, mended, removed, added }) {
    const counts = { broken: broken.length, mended: mended.length, removed: removed.length, added };
    return `Tests: ${Object.entries(counts)
        .map(([word, count]) => `${(0,wording/* grouped */.zD)(count)} ${word}`)
        .join(', ')}.`;
}
function moveOf({ path, before, after }) {
    const now = `${(0,render_figures/* showPercent */.XD)((0,results/* percentOf */.pR)(after))} (${(0,wording/* grouped */.zD)(after.covered)} of ${(0,wording/* grouped */.zD)(after.total)})`;
    return {
        name: path,
        note: before.total === 0 ? `new, ${now}` : `${(0,render_figures/* showPercent */.XD)((0,results/* percentOf */.pR)(before))} → ${now}`,
    };
}

;// CONCATENATED MODULE: ./src/render/page/list-sections.ts










const MOST_ROWS = 10;
const FEW_ROWS = 5;
const MOST_BREAKS = 20;
function summary({ series, timeline, names }, title) {
    const { standing, findings } = (0,engine_timeline/* standingOf */.YP)(timeline);
    const remark = (0,plain/* oneLine */.TN)((0,words/* remarkOn */.yY)(timeline, findings));
    return html `<header>
    <h1>${title}</h1>
    <p class="muted">
      ${standing === 'empty' ? (0,plain/* oneLine */.TN)((0,words/* firstStep */.VB)({ names })) : `${(0,words/* extentOf */.OY)(series)}. Times are UTC.`}
    </p>
    <div class="standing ${standing}">
      <strong>${words/* STANDINGS */.CV[standing]}</strong>
      ${remark && html `<p>${remark}</p>`} ${findingList(pageFindings(findings))}
    </div>
  </header>`;
}
function changesSince({ repositoryUrl }, since) {
    const cards = sinceLists(since).map(({ title, items }) => {
        const rows = items.map(({ name, note, brokenBy: commit }) => html `<li class="row">
          <code>${(0,plain/* oneLine */.TN)(name, 300)}</code>
          <span class="muted"
            >${commit && html `at ${commitOf({ commit }, repositoryUrl)}${note && ': '}`}${(0,plain/* oneLine */.TN)(note ?? '', 200)}</span
          >
        </li>`);
        return html `<article class="card">
      <h3>${title}</h3>
      ${foldedList(rows, title, FEW_ROWS)}
    </article>`;
    });
    return html `<section id="since">
    <div class="heading">
      <h2>Since ${(0,words/* showTime */.lY)(since.from, 'day')}</h2>
      <p class="muted">
        From ${commitOf(since.from, repositoryUrl) || 'the checkpoint of that day'}. ${sinceTally(since)}
      </p>
    </div>
    ${since.notices.map((notice) => html `<p class="note">${(0,plain/* oneLine */.TN)(notice)}</p>`)}
    <div class="cards">${cards}</div>
  </section>`;
}
function breaks({ timeline, repositoryUrl }) {
    const all = (0,engine_timeline/* breaksOf */.cV)(timeline);
    const rows = all.slice(0, MOST_BREAKS).map(({ checkpoint, findings }) => html `<li class="entry">
        <p>${(0,words/* showTime */.lY)(checkpoint)} ${commitOf(checkpoint, repositoryUrl)}</p>
        ${findingList(pageFindings(findings))}
      </li>`);
    return listSection('Where things broke', rows, all.length, FEW_ROWS);
}
function flakyTests({ series }) {
    const tests = (0,engine_timeline/* flakiestTests */.Dm)(series);
    const rows = tests.slice(0, MOST_ROWS).map(({ test, count, last }) => html `<li class="row">
        <code>${(0,plain/* oneLine */.TN)(test, 300)}</code>
        <span class="muted">${(0,wording/* counted */.hS)(count, 'time')}, last on ${(0,words/* showTime */.lY)(last, 'day')}</span>
      </li>`);
    return listSection('Flakiest tests', rows, tests.length);
}
function acceptedDrops({ series, repositoryUrl }) {
    const rows = (0,engine_timeline/* acceptsOf */.D4)(series).map(({ accept, checkpoint }) => html `<li class="entry">
        <p>${(0,words/* showTime */.lY)(accept)} ${commitOf(checkpoint ?? {}, repositoryUrl)}</p>
        <p class="note accept">${(0,plain/* oneLine */.TN)(accept.reason ?? '') || 'No reason given'}</p>
      </li>`);
    return listSection('Accepted drops', rows, rows.length);
}
function latestCheckpoints({ timeline: { runs }, settings, repositoryUrl, }) {
    const rows = runs
        .slice(-MOST_ROWS)
        .reverse()
        .map((step) => {
        const { time, place, figures, findings = [], accepted } = pointOf(step, settings);
        const errors = new Set(step.findings.filter(past_findings/* isOwnError */.fe).map(({ rule }) => rule));
        return html `<li>
        <details>
          <summary>
            <span>${time} ${commitOf(step.checkpoint, repositoryUrl)}</span>
            <span class="worse">${(0,plain/* oneLine */.TN)([...errors].join(', '), 100)}</span>
            <span class="muted figures">${figures}</span>
          </summary>
          <p class="muted">${place}</p>
          ${findings.length > 0 ? findingList(findings) : html `<p>No findings.</p>`}
          ${accepted && html `<p class="note accept">Accepted: ${accepted}</p>`}
        </details>
      </li>`;
    });
    return listSection('Latest checkpoints', rows, runs.length);
}
function commitOf(point, repositoryUrl) {
    const [short, url] = [(0,render_figures/* shortCommit */.Ax)(point.commit), commitUrl(repositoryUrl, point.commit)];
    if (!short)
        return (0,words/* beforeCommit */.LQ)(point);
    return html `${(0,words/* beforeCommit */.LQ)(point)}${url ? html `<a class="commit" href="${url}">${short}</a>` : html `<code>${short}</code>`}`;
}
function findingList(findings) {
    return findings.map(({ message, tone, names = [] }) => html `<div class="note ${tone}">${message}${names.map((name) => html `<code>${name}</code>`)}</div>`);
}
function listSection(title, rows, total, inView = MOST_ROWS) {
    return (rows.length > 0 &&
        html `<section>
      <div class="heading">
        <h2>${title}</h2>
        ${total > rows.length && html `<p class="muted">${rows.length} of ${(0,wording/* grouped */.zD)(total)}</p>`}
      </div>
      <div class="card">${foldedList(rows, title, inView)}</div>
    </section>`);
}
function foldedList(rows, label, inView = MOST_ROWS) {
    const rest = rows.slice(inView);
    return html `<ul class="list" aria-label="${label}">
      ${rows.slice(0, inView)}
    </ul>
    ${rest.length > 0 &&
        html `<details class="more">
        <summary>${(0,wording/* grouped */.zD)(rest.length)} more</summary>
        <ul class="list">
          ${rest}
        </ul>
      </details>`}`;
}

;// CONCATENATED MODULE: ./src/render/page.ts








const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
function renderPage(series, settings, assets, extras = {}) {
    const { repositoryUrl, since, responseCounts } = extras;
    const name = (0,words/* seriesName */.f_)(series);
    const title = `Quality trend${name === null ? '' : ` of ${(0,plain/* oneLine */.TN)(name, 100)}`}`;
    const timeline = (0,engine_timeline/* timelineOf */.hf)(series, settings);
    const conversations = (0,engine_conversations/* conversationsOf */.i)(series.checkpoints, settings, responseCounts);
    const data = {
        ...chartData(timeline, conversations, settings),
        commitsUrl: repositoryUrl && `${repositoryUrl}/commit/`,
    };
    const content = { series, timeline, settings, ...extras };
    return html `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${new Html(`<style>${assets.style}</style>`)}
      </head>
      <body>
        <main>
          ${[
        summary(content, title),
        overTime(timeline, settings),
        breaks(content),
        since && changesSince(content, since),
        chart_sections_conversations(conversations.length),
        flakyTests(content),
        acceptedDrops(content),
        latestCheckpoints(content),
    ]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${DETAILS} ${jsonElement('data', data)}
        ${new Html(`<script type="module">${assets.script}</script>`)}
      </body>
    </html>`.source;
}

// EXTERNAL MODULE: ./src/engine/overview.ts
var overview = __webpack_require__(9891);
// EXTERNAL MODULE: ./src/engine/stats.ts
var stats = __webpack_require__(2877);
;// CONCATENATED MODULE: ./src/render/chart.ts

const MOST_POINTS = 20;
// GitHub's Mermaid draws no legend, so the line below the chart names the colours.
const chart_COLOURS = [
    { colour: '#2f81f7', dot: '🔵' },
    { colour: '#2da44e', dot: '🟢' },
];
const LINES = chart_COLOURS.flatMap(({ colour, dot }, index) => {
    const measure = table/* GATED_MEASURES */.Yo[index];
    return measure ? { metric: measure.id, colour, legend: `${dot} ${measure.label.toLowerCase()}` } : [];
});
/** A Mermaid chart and its legend, or nothing for under two points. Only numbers go into it. */
function trendChart(trend) {
    const lines = LINES.filter(({ metric }) => typeof trend.at(-1)?.[metric] === 'number');
    const points = trend
        .filter((point) => lines.every(({ metric }) => typeof point[metric] === 'number'))
        .slice(-MOST_POINTS);
    if (lines.length === 0 || points.length < 2)
        return null;
    const series = lines.map(({ metric }) => points.map((point) => Number((point[metric] ?? 0).toFixed(2))));
    const floor = Math.max(0, Math.floor(Math.min(...series.flat()) / 10 - 0.25) * 10);
    const labels = points.map((_, index) => index === points.length - 1 ? '"now"' : `"${index + 1 - points.length}"`);
    const look = {
        xyChart: { width: 720, height: 240 },
        themeVariables: { xyChart: { plotColorPalette: lines.map(({ colour }) => colour).join(', ') } },
    };
    return [
        '```mermaid',
        `%%{init: ${JSON.stringify(look)}}%%`,
        'xychart-beta',
        `  x-axis [${labels.join(', ')}]`,
        `  y-axis "%" ${floor} --> 100`,
        ...series.map((values) => `  line [${values.join(', ')}]`),
        '```',
        '',
        `<sub>${lines.map(({ legend }) => legend).join(' · ')} · last ${points.length} checkpoints</sub>`,
    ].join('\n');
}

// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(2495);
// EXTERNAL MODULE: ./src/render/stats.ts
var render_stats = __webpack_require__(3183);
;// CONCATENATED MODULE: ./src/render/trend/markdown.ts














const markdown_MOST_ROWS = 10;
const MOST_SINCE = 50;
function renderTrendMarkdown(series, settings, extras = {}) {
    const name = (0,words/* seriesName */.f_)(series);
    const title = `## Quality trend${name === null ? '' : ` of ${(0,markdown/* code */.aY)(name)}`}`;
    const timeline = (0,engine_timeline/* timelineOf */.hf)(series, settings);
    const { standing, findings } = (0,engine_timeline/* standingOf */.YP)(timeline);
    if (standing === 'empty')
        return (0,markdown/* paragraphs */.qN)([title, `**${words/* STANDINGS */.CV.empty}.** ${(0,markdown/* prose */.CS)((0,words/* firstStep */.VB)(extras), Infinity)}`]);
    const commitOf = (point = {}) => {
        const short = (0,render_figures/* shortCommit */.Ax)(point.commit);
        return ((0,words/* beforeCommit */.LQ)(point) + (short ? (0,markdown/* link */.nf)(short, commitUrl(extras.repositoryUrl, point.commit)) : '') ||
            render_figures/* NO_FIGURE */.Xk);
    };
    const conversations = (0,engine_conversations/* conversationsOf */.i)(series.checkpoints, settings, extras.responseCounts);
    return (0,markdown/* paragraphs */.qN)([
        title,
        `**${words/* STANDINGS */.CV[standing]}.** ${(0,words/* extentOf */.OY)(series)}. ${(0,markdown/* prose */.CS)((0,words/* remarkOn */.yY)(timeline, findings))}`.trim(),
        (0,markdown/* bulletList */.fF)((0,past_findings/* withoutRepeats */.jP)(findings), markdown_MOST_ROWS, findingText),
        (0,markdown/* proseTable */.GW)((0,render_figures/* figureTable */.jq)(timeline.courses.map(words/* latestOf */.Te))),
        (0,markdown/* prose */.CS)((0,words/* peakNotes */.L)(timeline.courses)),
        trendChart((0,overview/* trendOf */.RS)(series.checkpoints, table/* GATED_MEASURES */.Yo)),
        extras.since && sinceSection(extras.since, commitOf),
        section('Where things broke', (0,markdown/* bulletList */.fF)((0,engine_timeline/* breaksOf */.cV)(timeline), markdown_MOST_ROWS, ({ checkpoint, findings: errors }) => `${(0,words/* showTime */.lY)(checkpoint)}, ${commitOf(checkpoint)}: ${(0,past_findings/* withoutRepeats */.jP)(errors).slice(0, 3).map(findingText).join(' ')}`)),
        section('Latest checkpoints', timeline.runs.length > 0 && (0,markdown/* table */.tp)(checkpointRows(timeline, commitOf))),
        section('Latest conversations', conversations.length > 0 && (0,markdown/* table */.tp)((0,render_stats/* conversationRows */.b)(conversations.map(stats/* conversationStats */.vJ)))),
        section('Accepted drops', acceptList(series, commitOf)),
        section('Flakiest tests', (0,markdown/* bulletList */.fF)((0,engine_timeline/* flakiestTests */.Dm)(series), markdown_MOST_ROWS, ({ test, count }) => `${(0,markdown/* code */.aY)(test)}: ${(0,wording/* counted */.hS)(count, 'time')}`)),
    ]);
}
function section(heading, body) {
    return body && (0,markdown/* paragraphs */.qN)([`### ${heading}`, body]);
}
function findingText({ message, inherited, names, count }) {
    const named = names.length > 0
        ? ` ${(0,wording/* someOf */.yU)(names.map((name) => (0,markdown/* code */.aY)(name)), count)}.`
        : '';
    return `${(0,markdown/* prose */.CS)(message)}${inherited ? ' (inherited)' : ''}${named}`;
}
function sinceSection(since, commitOf) {
    return (0,markdown/* paragraphs */.qN)([
        `### Since ${(0,words/* showTime */.lY)(since.from, 'day')} (${commitOf(since.from)})`,
        [sinceTally(since), ...since.notices.map((notice) => (0,markdown/* prose */.CS)(notice))].join(' '),
        ...sinceLists(since).flatMap(({ title, items }) => [
            `**${title}**`,
            (0,markdown/* bulletList */.fF)(items, MOST_SINCE, ({ name, note, brokenBy: commit }) => `${(0,markdown/* code */.aY)(name)}${commit ? `, at ${commitOf({ commit })}` : ''}${note ? `: ${(0,markdown/* prose */.CS)(note, 200)}` : ''}`),
        ]),
    ]);
}
function acceptList(series, commitOf) {
    const lines = (0,engine_timeline/* acceptsOf */.D4)(series).map(({ accept, checkpoint }) => `- ${(0,words/* showTime */.lY)(accept)}, ${commitOf(checkpoint)}: ${(0,markdown/* prose */.CS)(accept.reason ?? 'no reason given', Infinity)}`);
    const earlier = lines.slice(markdown_MOST_ROWS);
    return (0,markdown/* paragraphs */.qN)([
        lines.slice(0, markdown_MOST_ROWS).join('\n'),
        earlier.length > 0 && (0,markdown/* folded */.TM)((0,wording/* counted */.hS)(earlier.length, 'earlier accept'), [earlier.join('\n')]),
    ]);
}
function checkpointRows({ runs, courses }, commitOf) {
    const first = Math.max(0, runs.length - markdown_MOST_ROWS);
    const rows = runs
        .slice(first)
        .map(({ checkpoint, findings, accept }, offset) => [
        (0,words/* showTime */.lY)(checkpoint),
        commitOf(checkpoint),
        ...courses.map(({ measure, values }) => (0,markdown/* prose */.CS)((0,render_figures/* showValue */.vp)(measure, values[first + offset]))),
        accept
            ? 'accepted'
            : (0,markdown/* prose */.CS)([...new Set(findings.filter(past_findings/* isOwnError */.fe).map(({ rule }) => rule))].join(', '), 200),
    ]);
    return [
        ['Time (UTC)', 'Commit', ...courses.map(({ measure }) => (0,markdown/* prose */.CS)(measure.label, 60)), 'Errors'],
        ...rows,
    ];
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/cli/read-for-report.ts
var read_for_report = __webpack_require__(3233);
;// CONCATENATED MODULE: ./src/cli/commands/report.ts













async function report(flags) {
    const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)(process.cwd(), flags);
    const { settings } = workspace.config;
    const { series, ...known } = await (0,read_for_report/* readForReport */.C)(workspace);
    const since = flags.since === undefined || series.checkpoints.length === 0
        ? undefined
        : await (await Promise.all(/* import() */[__webpack_require__.e(1993), __webpack_require__.e(5400), __webpack_require__.e(5183)]).then(__webpack_require__.bind(__webpack_require__, 5183))).changesSince(workspace, series, flags.since);
    const repositoryUrl = (workspace.repository && (await webUrlOf(workspace.root))) ?? undefined;
    const extras = { ...known, since, repositoryUrl };
    const [html, badge] = [flags.html, flags.badge].map((file) => (file === undefined ? null : (0,external_node_path_.resolve)(file)));
    const taken = new Map([
        [workspace.shared.path, 'the history'],
        [workspace.configPath, 'the configuration'],
    ]);
    const outputs = [
        { flag: '--html', path: html, render: () => renderPage(series, settings, readPageAssets(), extras) },
        { flag: '--badge', path: badge, render: () => renderBadge(series, settings) },
    ].flatMap(({ flag, path, render }) => {
        if (!path)
            return [];
        const owner = taken.get(path);
        if (owner)
            throw new refusal/* Refusal */.P(`${flag} would overwrite ${owner}, ${path}. Name another file.`);
        taken.set(path, `the file of ${flag}`);
        return { flag, path, text: render() };
    });
    for (const { flag, path, text } of outputs)
        await write(flag, path, text);
    const markdown = renderTrendMarkdown(series, settings, extras);
    const { names } = known;
    const result = {
        name: workspace.name,
        checkpoints: series.checkpoints.length,
        markdown,
        html,
        badge,
        since,
        names,
    };
    const written = outputs.map(({ path }) => `Wrote ${path}`);
    const said = names ? [...written, `It shows no checkpoint. ${(0,words/* firstStep */.VB)(known)}`] : written;
    (0,output/* printResult */.RS)(flags, result, () => written.length > 0 ? said.map((line) => (0,plain/* logLine */.BP)(line)).join('\n') : markdown);
    return 0;
}
async function write(flag, path, text) {
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, `${text}\n`);
    }
    catch (error) {
        throw new refusal/* Refusal */.P(`${flag} could not write ${path} (${(0,refusal/* messageOf */.b)(error)}). Name a file that can be written.`);
    }
}


/***/ })

};
