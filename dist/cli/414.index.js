export const id = 414;
export const ids = [414];
export const modules = {

/***/ 7794:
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
// EXTERNAL MODULE: ./src/assessment/local-series.ts + 1 modules
var local_series = __webpack_require__(78);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/assessment/page-assets.ts

const read = (file) => (0,external_node_fs_.readFileSync)(file, 'utf8');
/** The bundler copies each of these files beside the bundle, which it can do only for a literal path. */
function readPageAssets() {
    return {
        style: [
            read(__webpack_require__.ab + "uPlot.min.css"),
            read(__webpack_require__.ab + "page.css"),
        ].join('\n'),
        script: [
            read(__webpack_require__.ab + "uPlot.iife.min.js"),
            read(__webpack_require__.ab + "charts.js"),
        ].join('\n'),
    };
}

// EXTERNAL MODULE: ./src/assessment/workspace.ts
var assessment_workspace = __webpack_require__(1951);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./node_modules/badge-maker/lib/index.js + 5 modules
var lib = __webpack_require__(8833);
// EXTERNAL MODULE: ./src/engine/baseline.ts
var baseline = __webpack_require__(6187);
// EXTERNAL MODULE: ./src/engine/figures.ts
var figures = __webpack_require__(9703);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/overview.ts
var overview = __webpack_require__(9891);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
;// CONCATENATED MODULE: ./src/engine/timeline.ts
// A series as the reports show it: each figure beside the peak that it was held to.





const FIGURES = ['coverage', 'test_pass_rate', 'test_count'];
/** One moment for each full run. */
function timelineOf(series) {
    const accepts = acceptsByCheckpoint(series);
    const points = (0,overview/* pointsOf */.XE)(series.checkpoints);
    const none = { coverage: null, test_pass_rate: null, test_count: null };
    let peaks = none;
    let lastCovered;
    return series.checkpoints
        .filter(({ partial }) => !partial)
        .map((checkpoint, index) => {
        const values = points[index] ?? none;
        const accept = accepts.get(checkpoint.id);
        peaks = { ...(accept ? none : peaks) };
        if (values.coverage !== null) {
            if (lastCovered && peaks.coverage !== null)
                peaks.coverage -= excusedFall(lastCovered, checkpoint);
            lastCovered = checkpoint;
        }
        for (const figure of FIGURES) {
            const value = values[figure];
            if (value !== null)
                peaks[figure] = Math.max(value, peaks[figure] ?? value);
        }
        return { checkpoint, values, peaks, accept };
    });
}
function excusedFall(before, after) {
    const fall = (before.coverage ?? 0) - (after.coverage ?? 0);
    return fall - ((0,figures/* fallOf */.vf)('coverage', before, after) ?? fall);
}
function acceptsByCheckpoint({ marks }) {
    return new Map(marks.filter(({ kind }) => kind === 'accept').map((mark) => [mark.checkpoint, mark]));
}
/** How the latest checkpoint was judged. */
function standingOfSeries(series, settings) {
    const latest = series.checkpoints.at(-1);
    if (!latest)
        return 'empty';
    if ((0,engine_series/* lastAccept */.NO)(series)?.checkpoint === latest.id)
        return 'accepted';
    const hasError = latest.errors
        ? latest.errors.length > 0
        : !latest.partial && (0,baseline/* lastGoodCheckpoint */.g0)(series, settings) !== latest;
    if (hasError)
        return 'degraded';
    return series.checkpoints.length > 1 ? 'holding' : 'first';
}
/** Most often flaky first. */
function flakiestTests({ checkpoints }) {
    const sightings = checkpoints.flatMap((last) => (last.flaky ?? []).map((test) => ({ test, last })));
    return [...(0,group/* groupBy */.$)(sightings.reverse(), ({ test }) => test).values()]
        .flatMap((seen) => (seen[0] ? { ...seen[0], count: seen.length } : []))
        .sort((a, b) => b.count - a.count);
}

// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/render/figures.ts
var render_figures = __webpack_require__(2969);
;// CONCATENATED MODULE: ./src/render/trend/words.ts
// What the Markdown report, the page and the badge all say.



const STANDINGS = {
    empty: 'No checkpoints yet',
    first: 'Nothing to compare with yet',
    degraded: 'Quality degraded',
    accepted: 'Accepted as the new start',
    holding: 'Quality holds',
};
const FIRST_STEP = 'Run quality-ratchet record to take the first one.';
function showFigure(figure, value) {
    if (figure !== 'test_count')
        return (0,render_figures/* showPercent */.XD)(value);
    return value === null ? render_figures/* NO_FIGURE */.Xk : (0,wording/* grouped */.zD)(value);
}
/** In UTC, such as "2025-11-09 10:30". */
function showTime(entry) {
    return new Date((0,checkpoint/* timeOf */.nR)(entry)).toISOString().slice(0, 16).replace('T', ' ');
}
/** `null` for the default series. Users' text. */
function seriesName({ checkpoints }) {
    const name = checkpoints[0] ? (0,checkpoint/* nameOf */.Vb)(checkpoints[0]) : checkpoint/* DEFAULT_NAME */.Ib;
    return name === checkpoint/* DEFAULT_NAME */.Ib ? null : name;
}
/** Such as "40 checkpoints from 2025-01-02 to 2025-03-04". */
function extentOf({ checkpoints }) {
    const [first, last] = [checkpoints[0], checkpoints.at(-1)].map((end) => end && showTime(end).slice(0, 10));
    if (!first || !last)
        return '';
    return `${(0,wording/* counted */.hS)(checkpoints.length, 'checkpoint')} ${first === last ? `on ${first}` : `from ${first} to ${last}`}`;
}
/** Its findings' messages, or failing those the rules that gave an error. Users may have edited either. */
function findingsOf({ findings, errors }) {
    return findings?.length ? findings : (errors ?? []);
}
function readingOf(timeline, figure) {
    const [now = null, was = null] = [-1, -2].map((index) => timeline.at(index)?.values[figure]);
    return {
        now,
        change: now === null || was === null ? null : now - was,
        peak: timeline.at(-1)?.peaks[figure] ?? null,
    };
}

;// CONCATENATED MODULE: ./src/render/badge.ts





// The colour tells whether quality held, not whether the figures are high.
const COLOURS = {
    empty: 'lightgrey',
    first: 'brightgreen',
    degraded: 'red',
    accepted: 'brightgreen',
    holding: 'brightgreen',
};
/** An SVG with the latest full run's figures. */
function renderBadge(series, settings) {
    const standing = standingOfSeries(series, settings);
    const { coverage = null, test_pass_rate: passRate = null } = series.checkpoints.findLast(({ partial }) => !partial) ?? {};
    const parts = [
        standing === 'degraded' && 'degraded',
        coverage !== null && `${(0,wording/* percent */.KN)(coverage)} covered`,
        passRate !== null && `${(0,wording/* percent */.KN)(passRate)} passing`,
    ].filter(Boolean);
    const name = seriesName(series);
    return (0,lib/* makeBadge */.O)({
        label: name === null ? 'quality' : `quality (${(0,plain/* oneLine */.TN)(name, 40)})`,
        message: parts.join(' · ') || 'no data',
        color: parts.length > 0 ? COLOURS[standing] : COLOURS.empty,
    });
}

// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/engine/stats.ts
var stats = __webpack_require__(2877);
;// CONCATENATED MODULE: ./src/render/page/chart-data.ts








const MOST_FINDINGS = 5;
function chartData(series, timeline, settings) {
    const conversations = (0,stats/* conversationsOf */.iD)(series.checkpoints);
    const full = timeline.map(({ checkpoint }) => checkpoint);
    const shown = [...full, ...conversations.flat().filter(({ partial }) => partial)];
    const indexes = new Map(shown.map((checkpoint, index) => [checkpoint, index]));
    const starts = new Set(conversations.map((turns) => turns.find(({ partial }) => !partial)));
    const accepts = acceptsByCheckpoint(series);
    return {
        points: shown.map((checkpoint) => pointOf(checkpoint, accepts.get(checkpoint.id), starts.has(checkpoint))),
        trends: FIGURES.map((figure) => ({
            figure,
            values: timeline.map(({ values }) => rounded(values[figure])),
            peaks: timeline.map(({ peaks }) => rounded(peaks[figure])),
            threshold: figure === 'test_count' ? null : settings.threshold,
        })),
        conversations: conversations.map((turns) => conversationOf(turns, indexes, settings)).reverse(),
    };
}
function rounded(value) {
    return value === null ? null : Math.round(value * 100) / 100;
}
function pointOf(checkpoint, accept, startsConversation) {
    const { coverage, test_pass_rate: passRate, tests, response_count: response } = checkpoint;
    const commit = (0,render_figures/* shortCommit */.Ax)(checkpoint.commit);
    const findings = findingsOf(checkpoint);
    const more = findings.length > MOST_FINDINGS ? [`and ${findings.length - MOST_FINDINGS} more`] : [];
    const list = (parts) => parts.filter(Boolean).join(' · ');
    return {
        time: showTime(checkpoint),
        place: list([
            commit && `${commit}${checkpoint.dirty ? ' with edits' : ''}`,
            (0,plain/* oneLine */.TN)(checkpoint.branch ?? '', 60),
            checkpoint.pull_request !== undefined && `pull request ${checkpoint.pull_request}`,
            response !== null && !checkpoint.run && `response ${response}`,
            checkpoint.partial && 'partial run',
        ]),
        figures: list([
            coverage !== null && !checkpoint.partial && `${(0,wording/* percent */.KN)(coverage)} covered`,
            passRate !== null && `${(0,wording/* percent */.KN)(passRate)} passing`,
            tests && (0,wording/* counted */.hS)((0,results/* totalOf */.e6)(tests), 'test'),
        ]),
        ...(findings.length > 0 && {
            findings: [...findings.slice(0, MOST_FINDINGS).map((finding) => (0,plain/* oneLine */.TN)(finding, 200)), ...more],
        }),
        ...(Boolean(checkpoint.errors?.length) && { error: true }),
        ...(accept && { accepted: (0,plain/* oneLine */.TN)(accept.reason ?? '', 200) || 'no reason given' }),
        ...(startsConversation && { startsConversation }),
    };
}
function conversationOf(turns, indexes, settings) {
    // Where a response has several checkpoints, the last tells how it ended.
    const byResponse = [...new Map(turns.map((turn) => [turn.response_count ?? 0, turn]))].sort(([a], [b]) => a - b);
    const responses = byResponse.map(([response]) => response);
    const fellAt = (0,stats/* firstFall */.AZ)(turns, settings)?.response_count ?? null;
    return {
        title: turns[0] ? showTime(turns[0]) : '',
        outcome: fellAt === null
            ? `Held for ${(0,wording/* counted */.hS)(responses.at(-1) ?? 0, 'response')}`
            : `Began to fall at response ${fellAt} of ${responses.at(-1) ?? 0}`,
        fellAt,
        responses,
        lines: figures/* METRICS */.Cb.map((figure) => ({
            figure,
            values: byResponse.map(([, turn]) => turn.partial && figure === 'coverage' ? null : rounded(turn[figure])),
        })),
        points: byResponse.map(([, turn]) => indexes.get(turn) ?? 0),
    };
}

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

;// CONCATENATED MODULE: ./src/render/page/sections.ts






const MOST_ROWS = 10;
const KEYS_HINT = 'Use the arrow keys to read its points.';
function summary(series, title, settings) {
    const standing = standingOfSeries(series, settings);
    const latest = series.checkpoints.at(-1);
    const findings = latest ? findingsOf(latest).slice(0, MOST_ROWS) : [];
    return html `<header>
    <h1>${title}</h1>
    <p class="muted">${latest ? `${extentOf(series)}. Times are UTC.` : FIRST_STEP}</p>
    <div class="standing ${standing}">
      <strong>${STANDINGS[standing]}</strong>
      ${findings.length > 0 &&
        html `<ul>
          ${findings.map((finding) => html `<li>${(0,plain/* oneLine */.TN)(finding, 300)}</li>`)}
        </ul>`}
    </div>
  </header>`;
}
function overTime(timeline, { threshold }) {
    const figures = FIGURES.filter((figure) => timeline.some(({ values }) => values[figure] !== null));
    return (figures.length > 0 &&
        html `<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${figures.map((figure) => figureRow(timeline, figure))}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${(0,wording/* counted */.hS)(threshold, 'point')} of it</li>
          <li class="error">Error</li>
          <li class="accept">Accepted</li>
          <li class="boundary">Conversation starts</li>
        </ul>
      </div>
      <p class="muted hint">
        Each step is one checkpoint. Drag to zoom and double-click to go back. With a chart focused, the arrow
        keys move a step, and Page Up and Page Down move between findings.
      </p>
    </section>`);
}
function figureRow(timeline, figure) {
    const { now, change, peak } = readingOf(timeline, figure);
    const step = change === null ? '' : (0,render_figures/* signed */.x8)(change, figure);
    const direction = step.startsWith('-') ? 'down' : step.startsWith('+') ? 'up' : 'muted';
    return html `<div class="figure ${figure}">
    <div class="reading">
      <h3>${render_figures/* LABELS */.kg[figure]}</h3>
      <p class="now">
        ${showFigure(figure, now)}
        <span class="${direction}" title="Since the checkpoint before">${step}</span>
      </p>
      <p class="muted">Peak ${showFigure(figure, peak)}</p>
    </div>
    <div
      class="chart"
      id="${figure}"
      tabindex="0"
      role="application"
      aria-label="${render_figures/* LABELS */.kg[figure]} over time. ${KEYS_HINT}"
    ></div>
  </div>`;
}
function conversations(count) {
    return (count > 0 &&
        html `<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          <li class="line coverage">Coverage</li>
          <li class="line test_pass_rate">Pass rate</li>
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
function flakyTests(series) {
    const tests = flakiestTests(series);
    const rows = tests.slice(0, MOST_ROWS).map(({ test, count, last }) => html `<tr>
        <td class="text"><code>${(0,plain/* oneLine */.TN)(test, 300)}</code></td>
        <td>
          ${(0,wording/* grouped */.zD)(count)} <meter value="${count}" max="${tests[0]?.count}" aria-hidden="true"></meter>
        </td>
        <td>${showTime(last).slice(0, 10)}</td>
      </tr>`);
    return tableSection('Flakiest tests', ['Test', 'Times', 'Last'], rows, tests.length);
}
function acceptedDrops({ marks }) {
    const accepts = marks.filter(({ kind }) => kind === 'accept').reverse();
    const rows = accepts.slice(0, MOST_ROWS).map((accept) => html `<tr>
        <td class="text">${(0,plain/* oneLine */.TN)(accept.reason ?? '', 300) || 'No reason given'}</td>
        <td><code>${(0,render_figures/* shortCommit */.Ax)(accept.commit) ?? render_figures/* NO_FIGURE */.Xk}</code></td>
        <td>${showTime(accept).slice(0, 10)}</td>
      </tr>`);
    return tableSection('Accepted drops', ['Reason', 'Commit', 'Date'], rows, accepts.length);
}
function latestCheckpoints(timeline) {
    const rows = timeline
        .slice(-MOST_ROWS)
        .reverse()
        .map(({ checkpoint, values }) => html `<tr>
          <td>${showTime(checkpoint)}</td>
          <td><code>${(0,render_figures/* shortCommit */.Ax)(checkpoint.commit) ?? render_figures/* NO_FIGURE */.Xk}</code></td>
          ${FIGURES.map((figure) => html `<td>${showFigure(figure, values[figure])}</td>`)}
          <td class="down">${(0,plain/* oneLine */.TN)(checkpoint.errors?.join(', ') ?? '', 100)}</td>
        </tr>`);
    const head = ['Time', 'Commit', ...FIGURES.map((figure) => render_figures/* LABELS */.kg[figure]), 'Errors'];
    return tableSection('Latest checkpoints', head, rows, timeline.length);
}
function tableSection(title, head, rows, total) {
    return (rows.length > 0 &&
        html `<section>
      <div class="heading">
        <h2>${title}</h2>
        ${total > rows.length && html `<p class="muted">${rows.length} of ${(0,wording/* grouped */.zD)(total)}</p>`}
      </div>
      <div class="card scrolls">
        <table aria-label="${title}">
          <thead>
            <tr>
              ${head.map((label) => html `<th scope="col">${label}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
    </section>`);
}

;// CONCATENATED MODULE: ./src/render/page.ts






const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
function renderPage(series, settings, assets) {
    const name = seriesName(series);
    const title = `Quality trend${name === null ? '' : ` of ${(0,plain/* oneLine */.TN)(name, 100)}`}`;
    const timeline = timelineOf(series);
    const data = chartData(series, timeline, settings);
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
        summary(series, title, settings),
        overTime(timeline, settings),
        conversations(data.conversations.length),
        flakyTests(series),
        acceptedDrops(series),
        latestCheckpoints(timeline),
    ]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        <div id="details" role="status"></div>
        ${jsonElement('data', data)} ${new Html(`<script type="module">${assets.script}</script>`)}
      </body>
    </html>`.source;
}

;// CONCATENATED MODULE: ./src/render/chart.ts
const MOST_POINTS = 20;
// GitHub's Mermaid draws no legend, so the line below the chart names the colours.
const LINES = [
    { metric: 'coverage', colour: '#2f81f7', legend: '🔵 coverage' },
    { metric: 'test_pass_rate', colour: '#2da44e', legend: '🟢 pass rate' },
];
/** A Mermaid chart and its legend, or nothing for under two points. Only numbers go into it. */
function trendChart(trend) {
    const lines = LINES.filter(({ metric }) => typeof trend.at(-1)?.[metric] === 'number');
    const points = trend
        .filter((point) => lines.every(({ metric }) => point[metric] !== null))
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
function renderTrendMarkdown(series, settings) {
    const name = seriesName(series);
    const title = `## Quality trend${name === null ? '' : ` of ${(0,markdown/* code */.aY)(name)}`}`;
    const standing = `**${STANDINGS[standingOfSeries(series, settings)]}.**`;
    const latest = series.checkpoints.at(-1);
    if (!latest)
        return (0,markdown/* paragraphs */.qN)([title, `${standing} ${FIRST_STEP}`]);
    const timeline = timelineOf(series);
    const { conversations } = (0,stats/* summarize */.eh)(series, '', settings);
    const accepts = series.marks.filter(({ kind }) => kind === 'accept').reverse();
    return (0,markdown/* paragraphs */.qN)([
        title,
        `${standing} ${extentOf(series)}.`,
        bullets(findingsOf(latest), (finding) => (0,markdown/* prose */.CS)(finding)),
        (0,markdown/* table */.tp)(figureRows(timeline)),
        trendChart((0,overview/* pointsOf */.XE)(series.checkpoints)),
        section('Latest checkpoints', timeline.length > 0 && (0,markdown/* table */.tp)(checkpointRows(timeline))),
        section('Latest conversations', conversations.length > 0 && (0,markdown/* table */.tp)((0,render_stats/* conversationRows */.b)(conversations))),
        section('Accepted drops', bullets(accepts, (accept) => `${showTime(accept)}: ${(0,markdown/* prose */.CS)(accept.reason ?? 'no reason given')}`)),
        section('Flakiest tests', bullets(flakiestTests(series), ({ test, count }) => `${(0,markdown/* code */.aY)(test)}: ${(0,wording/* counted */.hS)(count, 'time')}`)),
    ]);
}
function section(heading, body) {
    return body && (0,markdown/* paragraphs */.qN)([`### ${heading}`, body]);
}
function bullets(items, line) {
    const more = items.length > markdown_MOST_ROWS ? [`… and ${items.length - markdown_MOST_ROWS} more`] : [];
    return [...items.slice(0, markdown_MOST_ROWS).map(line), ...more].map((text) => `- ${text}`).join('\n');
}
function figureRows(timeline) {
    const rows = FIGURES.map((figure) => {
        const { now, change, peak } = readingOf(timeline, figure);
        return [
            render_figures/* LABELS */.kg[figure],
            showFigure(figure, now),
            change === null ? render_figures/* NO_FIGURE */.Xk : (0,render_figures/* signed */.x8)(change, figure),
            showFigure(figure, peak),
            (0,render_figures/* sparkline */.KM)(timeline.flatMap(({ values }) => values[figure] ?? [])),
        ];
    });
    return [['', 'Now', 'Change', 'Peak', 'Trend'], ...rows];
}
function checkpointRows(timeline) {
    const rows = timeline
        .slice(-markdown_MOST_ROWS)
        .map(({ checkpoint, values, accept }) => [
        showTime(checkpoint),
        (0,render_figures/* shortCommit */.Ax)(checkpoint.commit) ?? render_figures/* NO_FIGURE */.Xk,
        ...FIGURES.map((figure) => showFigure(figure, values[figure])),
        accept ? 'accepted' : (0,markdown/* prose */.CS)(checkpoint.errors?.join(', ') ?? '', 200),
    ]);
    return [['Time (UTC)', 'Commit', ...FIGURES.map((figure) => render_figures/* LABELS */.kg[figure]), 'Errors'], ...rows];
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/report.ts











async function report(flags) {
    const workspace = await (0,assessment_workspace/* openWorkspace */.OH)(process.cwd(), flags);
    const { settings } = workspace.config;
    const series = await (0,local_series/* readSeries */.w)(workspace);
    const [html, badge] = [flags.html, flags.badge].map((file) => (file === undefined ? null : (0,external_node_path_.resolve)(file)));
    const taken = new Map([
        [workspace.shared.path, 'the history'],
        [workspace.configPath, 'the configuration'],
    ]);
    const outputs = [
        { flag: '--html', path: html, render: () => renderPage(series, settings, readPageAssets()) },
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
    const markdown = renderTrendMarkdown(series, settings);
    const result = { name: workspace.name, checkpoints: series.checkpoints.length, markdown, html, badge };
    (0,output/* printResult */.R)(flags, result, () => outputs.map(({ path }) => `Wrote ${(0,plain/* logLine */.BP)(path)}`).join('\n') || markdown);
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


/***/ }),

/***/ 6657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult),
/* harmony export */   w: () => (/* binding */ humanStream)
/* harmony export */ });
/** Where words for a person go: with `--json`, stdout holds the one object and nothing else. */
function humanStream(flags) {
    return flags.json ? process.stderr : process.stdout;
}
/** Prints a command's result, as JSON or as the text that `render` makes for a terminal or a pipe. */
function printResult(flags, result, render) {
    const terminal = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(`${flags.json ? JSON.stringify(result, null, 2) : render(terminal)}\n`);
}


/***/ }),

/***/ 2877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ firstFall),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   iD: () => (/* binding */ conversationsOf)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9703);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(605);
/* harmony import */ var _overview_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9891);



function summarize(series, name, settings) {
    const points = (0,_overview_js__WEBPACK_IMPORTED_MODULE_1__/* .pointsOf */ .XE)(series.checkpoints);
    const responses = series.checkpoints.flatMap(({ response_count: count }) => count ?? []);
    const any = responses.length > 0;
    return {
        name,
        checkpoints: series.checkpoints.length,
        coverage: metricStats(points, 'coverage'),
        test_pass_rate: metricStats(points, 'test_pass_rate'),
        response_count: {
            average: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(responses) : null,
            min: any ? responses.reduce((least, count) => Math.min(least, count)) : null,
            max: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .highest */ .BR)(responses) : null,
        },
        conversations: conversationsOf(series.checkpoints).map((turns) => conversationStats(turns, settings)),
    };
}
/** The hook names its conversations. Among other checkpoints, one lasts while the response count goes up. */
function conversationsOf(checkpoints) {
    let unnamed = 0;
    let previous = Infinity;
    const counted = checkpoints.filter(({ response_count: count }) => count !== null);
    const groups = (0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(counted, ({ conversation, response_count: count }) => {
        if (conversation !== undefined)
            return conversation;
        if ((count ?? 0) <= previous)
            unnamed++;
        previous = count ?? 0;
        return unnamed;
    });
    return [...groups.values()].filter((turns) => turns.length > 1);
}
function metricStats(points, metric) {
    const values = points.flatMap((point) => point[metric] ?? []);
    const any = values.length > 0;
    return {
        current: points.at(-1)?.[metric] ?? null,
        peak: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .highest */ .BR)(values) : null,
        average: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(values) : null,
        last_five: values.slice(-5),
    };
}
function conversationStats(turns, settings) {
    const full = turns.filter(({ partial }) => !partial);
    const ends = (metric) => ({
        first: full[0]?.[metric] ?? null,
        last: full.at(-1)?.[metric] ?? null,
    });
    return {
        id: turns[0]?.conversation ?? null,
        started: turns[0]?.timestamp ?? '',
        responses: turns.at(-1)?.response_count ?? 0,
        coverage: ends('coverage'),
        test_pass_rate: ends('test_pass_rate'),
        fell_at_response: firstFall(turns, settings)?.response_count ?? null,
    };
}
function firstFall(turns, { warnThreshold }) {
    const inherited = new Set(turns[0]?.errors);
    const peaks = { coverage: 0, test_pass_rate: 0 };
    return turns.find((turn, index) => {
        if (turn.errors?.some((rule) => !inherited.has(rule)))
            return true;
        // Where a verdict was given it speaks for the pass rate, since new failing tests are no fall.
        const metrics = turn.errors ? ['coverage'] : ['coverage', 'test_pass_rate'];
        for (const metric of _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb)
            peaks[metric] = Math.max(peaks[metric], turn[metric] ?? 0);
        // Looking back from every turn would take a minute in a very long conversation.
        if (!metrics.some((metric) => peaks[metric] - (turn[metric] ?? Infinity) > warnThreshold))
            return false;
        const fellFrom = (earlier) => !earlier.partial &&
            metrics.some((metric) => (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .exceeds */ .Or)((0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .fallOf */ .vf)(metric, earlier, turn) ?? 0, warnThreshold));
        return !turn.partial && turns.slice(0, index).some(fellFrom);
    });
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


/***/ }),

/***/ 2495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony exports link, folded */
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4404);
// The only ways in which users' text enters Markdown.

const ZERO_WIDTH_SPACE = '\u200b';
/** A code span: GitHub finds no markup, mention or link inside one. Not for table cells. */
function code(text, limit = 200) {
    const line = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, limit).replaceAll('##[', '## [').replaceAll('<!--', `<!${ZERO_WIDTH_SPACE}--`) || ' ';
    const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
/** Running text. GitHub finds mentions, issue numbers, links and emoji after unescaping, so those are split. */
function prose(text, limit = 500) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, limit)
        .replace(/[@#]|<!|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
        .replace(/[\\`*_[\]<>|~&$#]|^[-+=]/g, '\\$&')
        .replace(/^(\d+)([.)] )/, '$1\\$2');
}
/** `label` is Markdown already. */
function link(label, url) {
    return url
        ? `[${label}](${url.replace(/[()\s<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`)})`
        : label;
}
/** The first column is aligned left and the rest right. Cells are Markdown already. */
function table([head = [], ...rows]) {
    const rule = head.map((_, index) => (index === 0 ? ':--' : '--:'));
    return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** `summary` must be our own words. */
function folded(summary, blocks) {
    return `<details><summary>${summary}</summary>\n\n${paragraphs(blocks)}\n\n</details>`;
}
function paragraphs(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 3183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ conversationRows),
/* harmony export */   pp: () => (/* binding */ renderStatsText)
/* harmony export */ });
/* unused harmony export renderStatsMarkdown */
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7126);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1466);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2969);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2495);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4444);







const MOST_CONVERSATIONS = 10;
function renderStatsText(stats, terminal) {
    const { bold } = picocolors__WEBPACK_IMPORTED_MODULE_4___default().createColors(terminal);
    const name = stats.name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_NAME */ .Ib ? '' : ` in ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .logLine */ .BP)(stats.name)}`;
    const asTable = ([head = [], ...rows]) => (0,_text_table_js__WEBPACK_IMPORTED_MODULE_3__/* .textTable */ .e)([[head.map(bold)], rows], terminal);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)([bold(`${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(stats.checkpoints, 'checkpoint')}${name}`), ...body(stats, asTable)]);
}
function renderStatsMarkdown(stats) {
    const name = stats.name === DEFAULT_NAME ? '' : ` in ${code(stats.name)}`;
    return paragraphs([`**${counted(stats.checkpoints, 'checkpoint')}**${name}`, ...body(stats, table)]);
}
function body(stats, asTable) {
    if (stats.checkpoints === 0)
        return [];
    const { average, min, max } = stats.response_count;
    return [
        asTable([
            ['', 'Current', 'Peak', 'Average', 'Last five'],
            metricRow('Coverage', stats.coverage),
            metricRow('Pass rate', stats.test_pass_rate),
        ]),
        average !== null && `Response count: average ${average.toFixed(1)}, min ${min ?? 0}, max ${max ?? 0}`,
        stats.conversations.length > 0 && asTable(conversationRows(stats.conversations)),
    ];
}
function metricRow(label, { current, peak, average, last_five: lastFive }) {
    return [
        label,
        ...[current, peak, average].map(_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD),
        lastFive.map(_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD).join(', ') || _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FIGURE */ .Xk,
    ];
}
function conversationRows(conversations) {
    return [
        ['Conversation began (UTC)', 'Responses', 'Coverage', 'Pass rate', 'Began to fall'],
        ...conversations.slice(-MOST_CONVERSATIONS).map(conversationRow),
    ];
}
function conversationRow(conversation) {
    const course = ({ first, last }) => first === null && last === null ? _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FIGURE */ .Xk : `${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD)(first)} → ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD)(last)}`;
    return [
        new Date((0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)({ timestamp: conversation.started })).toISOString().slice(0, 16).replace('T', ' '),
        String(conversation.responses),
        course(conversation.coverage),
        course(conversation.test_pass_rate),
        conversation.fell_at_response === null ? 'no fall' : `at response ${conversation.fell_at_response}`,
    ];
}


/***/ })

};
