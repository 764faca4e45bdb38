import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import "./chunk-F4IZFNAW.js";
import {
  STANDINGS,
  acceptsOf,
  beforeCommit,
  breaksOf,
  bulletList,
  code,
  conversationRows,
  conversationStats,
  conversationsOf,
  extentOf,
  firstStep,
  flakiestTests,
  folded,
  isOwnError,
  latestOf,
  link,
  paragraphs,
  peakNotes,
  prose,
  proseTable,
  readForReport,
  remarkOn,
  seriesName,
  showTime,
  standingOf,
  table,
  timelineOf,
  withoutRepeats
} from "./chunk-LKRDYSTA.js";
import "./chunk-4FCQJGCK.js";
import "./chunk-BIEEV3CJ.js";
import "./chunk-OO52KBOK.js";
import "./chunk-Q6DFXLIR.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  NO_CHANGE,
  NO_FIGURE,
  describeFigures,
  figureTable,
  leastRange,
  peakWord,
  shortCommit,
  showChange,
  showPercent,
  showValue
} from "./chunk-Q4W4OW6Z.js";
import "./chunk-A4WIJWPN.js";
import {
  pointsOf
} from "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  openWorkspace
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import {
  GATED_MEASURES,
  MEASURES,
  coverage,
  exceeds,
  highest,
  passRate,
  testTime,
  worseBy
} from "./chunk-U4ZS6LHX.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import {
  counted,
  grouped,
  someOf
} from "./chunk-NZBBR4ZO.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-746ADP7S.js";
import {
  tryGit
} from "./chunk-OPG7CT5P.js";
import {
  percentOf
} from "./chunk-ESAQEWV2.js";
import {
  logLine,
  oneLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/report.ts
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";

// src/git/remote.ts
async function webUrlOf(root) {
  const remote = await tryGit(root, ["config", "--get", "remote.origin.url"]) ?? "";
  const address = remote.replace(/^([\w.-]+@[\w.-]+):\/?/, "ssh://$1/");
  if (!URL.canParse(address)) return null;
  const { protocol, host, hostname, pathname } = new URL(address);
  const path = pathname.replace(/(\.git)?\/*$/, "");
  if (protocol === "https:") return `https://${host}${path}`;
  return protocol === "ssh:" ? `https://${hostname}${path}` : null;
}

// src/pipeline/page-assets.ts
import { readFileSync } from "node:fs";
var read = (file) => readFileSync(file, "utf8");
var inline = (file) => read(file).replace(/^import .*\n|^export /gm, "");
function readPageAssets() {
  return {
    style: [
      read(new URL("../../node_modules/uplot/dist/uPlot.min.css", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      read(new URL("../render/page/browser/page.css", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts"))
    ].join("\n"),
    script: [
      read(new URL("../../node_modules/uplot/dist/uPlot.iife.min.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/dom.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/details.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/zoom.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/picking.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/charts.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts"))
    ].join("\n")
  };
}

// src/render/page/html.ts
var Html = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
function html(template, ...parts) {
  const raw = template.map((piece) => piece.replace(/\n\s+/g, "\n"));
  return new Html(String.raw({ raw }, ...parts.map(markup)));
}
function markup(part) {
  if (Array.isArray(part)) return part.map(markup).join("");
  if (part instanceof Html) return part.source;
  if (part === false) return "";
  return String(part ?? "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
function jsonElement(id, value) {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return new Html(`<script type="application/json" id="${markup(id)}">${json}</script>`);
}

// src/render/badge.ts
var [GREY, GREEN, AMBER, RED] = ["#767676", "#2e8540", "#a86500", "#d1332e"];
var LOOKS = {
  empty: { colour: GREY },
  first: { colour: GREEN },
  degraded: { colour: RED, word: "degraded" },
  unjudged: { colour: GREY, word: "not judged" },
  unchecked: { colour: AMBER, word: "not fully checked" },
  inherited: { colour: AMBER, word: "still degraded" },
  accepted: { colour: GREEN },
  warning: { colour: GREEN },
  holding: { colour: GREEN }
};
var FIGURES = [
  { measure: coverage, word: "covered" },
  { measure: passRate, word: "passing" }
];
var CHARACTER_WIDTH = 6.3;
var PADDING = 6;
function renderBadge(series, settings) {
  const timeline = timelineOf(series, settings);
  const { colour, word } = LOOKS[standingOf(timeline).standing];
  const latest = timeline.runs.at(-1)?.checkpoint;
  const figures = FIGURES.map(({ measure, word: word2 }) => {
    const value = latest ? measure.valueOf(latest) : null;
    return value !== null && `${measure.show(value)} ${word2}`;
  });
  const message = [word, ...figures].filter(Boolean).join(" \xB7 ");
  const name = seriesName(series);
  const label = name === null ? "quality" : `quality (${oneLine(name, 40)})`;
  return draw(label, message || "no data", message ? colour : GREY).source;
}
function draw(label, message, colour) {
  const widthOf = (text) => Math.round(text.length * CHARACTER_WIDTH) + 2 * PADDING;
  const part = (text, x, fill) => html`<rect x="${x}" width="${widthOf(text)}" height="20" fill="${fill}" /><text
        x="${x + PADDING}"
        y="14"
        fill="#fff"
        textLength="${widthOf(text) - 2 * PADDING}"
        >${text}</text
      >`;
  const width = widthOf(label) + widthOf(message);
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    width="${width}"
    height="20"
    role="img"
    aria-label="${label}: ${message}"
  >
    <clipPath id="corners"><rect width="${width}" height="20" rx="3" /></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${part(label, 0, "#555")}${part(message, widthOf(label), colour)}
    </g>
  </svg>`;
}

// src/render/page/chart-data.ts
var MOST_FINDINGS = 10;
var MOST_NAMES = 5;
var COLOURS = 6;
function chartData(timeline, conversations2, settings) {
  const turns = new Set(conversations2.flatMap((conversation) => conversation.turns));
  const shown = [
    ...timeline.runs,
    ...timeline.steps.filter(({ checkpoint }) => checkpoint.partial && turns.has(checkpoint))
  ];
  const indexes = new Map(shown.map(({ checkpoint }, index) => [checkpoint, index]));
  const starts = new Set(
    conversations2.map((conversation) => conversation.turns.find(({ partial }) => !partial))
  );
  return {
    points: shown.map((step) => ({
      ...pointOf(step, settings),
      ...starts.has(step.checkpoint) && { startsConversation: true }
    })),
    trends: chartedCourses(timeline).map((course, index) => ({
      id: chartId(course.measure, index),
      ...trendOf(course, timeline.runs, settings)
    })),
    conversations: conversations2.map((conversation, index) => conversationOf(conversation, index + 1, shown, indexes)).reverse()
  };
}
function chartedCourses({ courses }) {
  return courses.filter(({ values }) => values.some((value) => value !== null));
}
function chartId(measure, index) {
  return MEASURES.includes(measure) ? measure.id : `metric-${index}`;
}
function colourOf(measure) {
  return `line-${MEASURES.includes(measure) ? MEASURES.indexOf(measure) % (COLOURS - 1) : COLOURS - 1}`;
}
function pageFindings(findings) {
  const all = withoutRepeats(findings);
  const shown = all.slice(0, MOST_FINDINGS).map(({ message, level, inherited, names, count }) => {
    const named = names.slice(0, MOST_NAMES).map((name) => oneLine(name, 200));
    return {
      message: `${oneLine(message, 300)}${inherited ? " (inherited)" : ""}`,
      tone: inherited ? "inherited" : level === "error" ? "error" : "warning",
      ...named.length > 0 && {
        names: count > named.length ? [...named, `and ${grouped(count - named.length)} more`] : named
      }
    };
  });
  return all.length > shown.length ? [...shown, { message: `and ${all.length - shown.length} more`, tone: "warning" }] : shown;
}
function pointOf({ checkpoint, findings, accept }, settings) {
  const { response_count: response, unjudged } = checkpoint;
  const told = [
    ...pageFindings(findings),
    ...unjudged ? [{ message: `Not judged: ${oneLine(unjudged, 300)}`, tone: "warning" }] : []
  ];
  return {
    time: showTime(checkpoint),
    work: beforeCommit(checkpoint) || void 0,
    commit: shortCommit(checkpoint.commit) ? checkpoint.commit : void 0,
    place: [
      oneLine(checkpoint.branch ?? "", 60),
      checkpoint.pull_request !== void 0 && `pull request ${checkpoint.pull_request}`,
      response !== null && !checkpoint.run && `response ${response}`,
      checkpoint.partial && "partial run",
      checkpoint.backfilled && "measured later"
    ].filter(Boolean).join(" \xB7 "),
    figures: oneLine(
      describeFigures(checkpoint.partial ? { ...checkpoint, coverage: null } : checkpoint, settings.metrics),
      500
    ),
    findings: told.length > 0 ? told : void 0,
    accepted: accept && (oneLine(accept.reason ?? "") || "no reason given")
  };
}
function rounded(value) {
  return value === null ? null : Number(value.toPrecision(Math.abs(value) < 1e3 ? 5 : 12));
}
function errorsAbout({ id }, steps) {
  return steps.flatMap(
    (step, index) => step?.findings.some((finding) => isOwnError(finding) && finding.measure === id) ? index : []
  );
}
function trendOf(course, runs, { threshold }) {
  const { measure, values, peaks } = course;
  const errors = errorsAbout(measure, runs);
  const floorAt = (peak, index) => peak === null || runs[index]?.checkpoint.backfilled ? null : rounded(Math.max(0, peak - threshold));
  return {
    colour: colourOf(measure),
    unit: measure.unit.length === 1 ? measure.unit : "",
    leastRange: leastRange(measure, highest(values.map((value) => Math.abs(value ?? 0)))),
    values: values.map(rounded),
    peaks: peaks.map(rounded),
    floors: measure.gate && peaks.map(floorAt),
    errors,
    falls: startsOfFalls(course, errors)
  };
}
function startsOfFalls({ measure, values }, errors) {
  const fellAt = (index) => {
    const [was = null, is = null] = [values[index - 1], values[index]];
    return was !== null && is !== null && exceeds(worseBy(measure, was, is), 0);
  };
  const starts = errors.filter((index, at) => errors[at - 1] !== index - 1 && fellAt(index)).map((index) => {
    while (fellAt(index - 1)) index--;
    return index;
  });
  return [...new Set(starts)];
}
function conversationOf({ turns, responses: total, fellAt }, number, shown, indexes) {
  const byResponse = [...new Map(turns.map((turn) => [turn.response_count ?? 0, turn]))].sort(
    ([a], [b]) => a - b
  );
  const points = byResponse.map(([, turn]) => indexes.get(turn) ?? 0);
  return {
    title: `Conversation ${number} \xB7 ${turns[0] ? showTime(turns[0], "second") : ""}`,
    outcome: fellAt === null ? `Held for ${counted(total, "response")}` : `Began to fall at response ${fellAt} of ${total}`,
    fellAt,
    responses: byResponse.map(([response]) => response),
    lines: GATED_MEASURES.map((measure) => ({
      colour: colourOf(measure),
      // Of a partial run only the pass rate means anything.
      values: byResponse.map(
        ([, turn]) => turn.partial && measure !== passRate ? null : rounded(measure.valueOf(turn))
      ),
      errors: errorsAbout(
        measure,
        points.map((index) => shown[index])
      )
    })),
    points
  };
}

// src/render/page/chart-sections.ts
var KEYS_HINT = "The arrow keys read its points, and Enter opens one.";
function overTime(timeline, { threshold }) {
  const courses = chartedCourses(timeline);
  return courses.length > 0 && html`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${courses.map(figureRow)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${counted(threshold, "point")} of it</li>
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
    </section>`;
}
function figureRow(course, index) {
  const { measure, now, change, peak } = latestOf(course);
  const step = change === null ? "" : showChange(measure, change);
  const isNeutral = change === null || step === NO_CHANGE || measure.better === null;
  const direction = isNeutral ? "muted" : change > 0 === (measure.better === "higher") ? "better" : "worse";
  const label = oneLine(measure.label, 60);
  return html`<div class="figure ${colourOf(measure)}">
    <div class="reading">
      <h3>${label}</h3>
      <p class="now">
        ${showValue(measure, now)}
        <span class="${direction}" title="Since the checkpoint before">${step}</span>
      </p>
      <p class="muted best">
        ${peak !== null && `${peakWord([measure])} ${measure.show(peak)}${course.peakNote ? `, ${course.peakNote}` : ""}`}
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
function conversations(count) {
  return count > 0 && html`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${GATED_MEASURES.map((measure) => html`<li class="line ${colourOf(measure)}">${measure.label}</li>`)}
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
    </section>`;
}
var DETAILS = html`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;

// src/render/links.ts
function commitUrl(repositoryUrl, commit) {
  return repositoryUrl && commit && shortCommit(commit) ? `${repositoryUrl}/commit/${commit}` : void 0;
}

// src/render/trend/since.ts
function sinceLists(since) {
  const named = (name) => ({ name });
  const time = (milliseconds) => testTime.show(milliseconds / 1e3);
  const lists = [
    {
      title: "Tests broken",
      items: since.broken.map(({ test, commit, message }) => ({
        name: test,
        note: message,
        brokenBy: commit
      }))
    },
    { title: "Tests mended", items: since.mended.map(named) },
    { title: "Tests removed", items: since.removed.map(named) },
    { title: "Files that lost most coverage", items: since.coverage_lost.map(moveOf) },
    { title: "Files that gained most coverage", items: since.coverage_gained.map(moveOf) },
    {
      title: "Lint by rule",
      items: since.lint.map(({ rule, before, after }) => ({
        name: rule,
        note: `${grouped(before)} \u2192 ${grouped(after)}`
      }))
    },
    {
      title: "Slowest tests",
      items: since.slowest.map(({ test, duration, before }) => ({
        name: test,
        note: before === null ? `${time(duration)}, new` : `${time(before)} \u2192 ${time(duration)}`
      }))
    },
    {
      title: "Flakiest tests since then",
      items: since.flakiest.map(({ test, runs }) => ({ name: test, note: counted(runs, "time") }))
    }
  ];
  return lists.filter(({ items }) => items.length > 0);
}
function sinceTally({ broken, mended, removed, added }) {
  const counts = { broken: broken.length, mended: mended.length, removed: removed.length, added };
  return `Tests: ${Object.entries(counts).map(([word, count]) => `${grouped(count)} ${word}`).join(", ")}.`;
}
function moveOf({ path, before, after }) {
  const now = `${showPercent(percentOf(after))} (${grouped(after.covered)} of ${grouped(after.total)})`;
  return {
    name: path,
    note: before.total === 0 ? `new, ${now}` : `${showPercent(percentOf(before))} \u2192 ${now}`
  };
}

// src/render/page/list-sections.ts
var MOST_ROWS = 10;
var MOST_BREAKS = 20;
function summary({ series, timeline, names }, title) {
  const { standing, findings } = standingOf(timeline);
  const remark = oneLine(remarkOn(timeline, findings));
  return html`<header>
    <h1>${title}</h1>
    <p class="muted">
      ${standing === "empty" ? oneLine(firstStep({ names })) : `${extentOf(series)}. Times are UTC.`}
    </p>
    <div class="standing ${standing}">
      <strong>${STANDINGS[standing]}</strong>
      ${remark && html`<p>${remark}</p>`} ${findingList(pageFindings(findings))}
    </div>
  </header>`;
}
function changesSince({ repositoryUrl }, since) {
  const cards = sinceLists(since).map(({ title, items }) => {
    const rows = items.map(
      ({ name, note, brokenBy: commit }) => html`<li class="row">
          <code>${oneLine(name, 300)}</code>
          <span class="muted"
            >${commit && html`at ${commitOf({ commit }, repositoryUrl)} `}${oneLine(note ?? "", 200)}</span
          >
        </li>`
    );
    return html`<article class="card">
      <h3>${title}</h3>
      ${foldedList(rows, title)}
    </article>`;
  });
  return html`<section id="since">
    <div class="heading">
      <h2>Since ${showTime(since.from, "day")}</h2>
      <p class="muted">
        From ${commitOf(since.from, repositoryUrl) || "the checkpoint of that day"}. ${sinceTally(since)}
      </p>
    </div>
    ${since.notices.map((notice) => html`<p class="note">${oneLine(notice)}</p>`)}
    <div class="cards">${cards}</div>
  </section>`;
}
function breaks({ timeline, repositoryUrl }) {
  const all = breaksOf(timeline);
  const rows = all.slice(0, MOST_BREAKS).map(
    ({ checkpoint, findings }) => html`<li class="entry">
        <p>${showTime(checkpoint)} ${commitOf(checkpoint, repositoryUrl)}</p>
        ${findingList(pageFindings(findings))}
      </li>`
  );
  return listSection("Where things broke", rows, all.length, 5);
}
function flakyTests({ series }) {
  const tests = flakiestTests(series);
  const rows = tests.slice(0, MOST_ROWS).map(
    ({ test, count, last }) => html`<li class="row">
        <code>${oneLine(test, 300)}</code>
        <span class="muted">${counted(count, "time")}, last on ${showTime(last, "day")}</span>
      </li>`
  );
  return listSection("Flakiest tests", rows, tests.length);
}
function acceptedDrops({ series, repositoryUrl }) {
  const rows = acceptsOf(series).map(
    ({ accept, checkpoint }) => html`<li class="entry">
        <p>${showTime(accept)} ${commitOf(checkpoint ?? {}, repositoryUrl)}</p>
        <p class="note accept">${oneLine(accept.reason ?? "") || "No reason given"}</p>
      </li>`
  );
  return listSection("Accepted drops", rows, rows.length);
}
function latestCheckpoints({
  timeline: { runs },
  settings,
  repositoryUrl
}) {
  const rows = runs.slice(-MOST_ROWS).reverse().map((step) => {
    const { time, place, figures, findings = [], accepted } = pointOf(step, settings);
    const errors = new Set(step.findings.filter(isOwnError).map(({ rule }) => rule));
    return html`<li>
        <details>
          <summary>
            <span>${time} ${commitOf(step.checkpoint, repositoryUrl)}</span>
            <span class="worse">${oneLine([...errors].join(", "), 100)}</span>
            <span class="muted figures">${figures}</span>
          </summary>
          <p class="muted">${place}</p>
          ${findings.length > 0 ? findingList(findings) : html`<p>No findings.</p>`}
          ${accepted && html`<p class="note accept">Accepted: ${accepted}</p>`}
        </details>
      </li>`;
  });
  return listSection("Latest checkpoints", rows, runs.length);
}
function commitOf(point, repositoryUrl) {
  const [short, url] = [shortCommit(point.commit), commitUrl(repositoryUrl, point.commit)];
  if (!short) return beforeCommit(point);
  return html`${beforeCommit(point)}${url ? html`<a class="commit" href="${url}">${short}</a>` : html`<code>${short}</code>`}`;
}
function findingList(findings) {
  return findings.map(
    ({ message, tone, names = [] }) => html`<div class="note ${tone}">${message}${names.map((name) => html`<code>${name}</code>`)}</div>`
  );
}
function listSection(title, rows, total, inView = MOST_ROWS) {
  return rows.length > 0 && html`<section>
      <div class="heading">
        <h2>${title}</h2>
        ${total > rows.length && html`<p class="muted">${rows.length} of ${grouped(total)}</p>`}
      </div>
      <div class="card">${foldedList(rows, title, inView)}</div>
    </section>`;
}
function foldedList(rows, label, inView = MOST_ROWS) {
  const rest = rows.slice(inView);
  return html`<ul class="list" aria-label="${label}">
      ${rows.slice(0, inView)}
    </ul>
    ${rest.length > 0 && html`<details class="more">
        <summary>${grouped(rest.length)} more</summary>
        <ul class="list">
          ${rest}
        </ul>
      </details>`}`;
}

// src/render/page.ts
var POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
function renderPage(series, settings, assets, extras = {}) {
  const { repositoryUrl, since, responseCounts } = extras;
  const name = seriesName(series);
  const title = `Quality trend${name === null ? "" : ` of ${oneLine(name, 100)}`}`;
  const timeline = timelineOf(series, settings);
  const conversations2 = conversationsOf(series.checkpoints, settings, responseCounts);
  const data = {
    ...chartData(timeline, conversations2, settings),
    commitsUrl: repositoryUrl && `${repositoryUrl}/commit/`
  };
  const content = { series, timeline, settings, ...extras };
  return html`<!doctype html>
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
    since && changesSince(content, since),
    breaks(content),
    conversations(conversations2.length),
    flakyTests(content),
    acceptedDrops(content),
    latestCheckpoints(content)
  ]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${DETAILS} ${jsonElement("data", data)}
        ${new Html(`<script type="module">${assets.script}</script>`)}
      </body>
    </html>`.source;
}

// src/render/chart.ts
var MOST_POINTS = 20;
var COLOURS2 = [
  { colour: "#2f81f7", dot: "\u{1F535}" },
  { colour: "#2da44e", dot: "\u{1F7E2}" }
];
var LINES = COLOURS2.flatMap(({ colour, dot }, index) => {
  const measure = GATED_MEASURES[index];
  return measure ? { metric: measure.id, colour, legend: `${dot} ${measure.label.toLowerCase()}` } : [];
});
function trendChart(trend) {
  const lines = LINES.filter(({ metric }) => typeof trend.at(-1)?.[metric] === "number");
  const points = trend.filter((point) => lines.every(({ metric }) => typeof point[metric] === "number")).slice(-MOST_POINTS);
  if (lines.length === 0 || points.length < 2) return null;
  const series = lines.map(({ metric }) => points.map((point) => Number((point[metric] ?? 0).toFixed(2))));
  const floor = Math.max(0, Math.floor(Math.min(...series.flat()) / 10 - 0.25) * 10);
  const labels = points.map(
    (_, index) => index === points.length - 1 ? '"now"' : `"${index + 1 - points.length}"`
  );
  const look = {
    xyChart: { width: 720, height: 240 },
    themeVariables: { xyChart: { plotColorPalette: lines.map(({ colour }) => colour).join(", ") } }
  };
  return [
    "```mermaid",
    `%%{init: ${JSON.stringify(look)}}%%`,
    "xychart-beta",
    `  x-axis [${labels.join(", ")}]`,
    `  y-axis "%" ${floor} --> 100`,
    ...series.map((values) => `  line [${values.join(", ")}]`),
    "```",
    "",
    `<sub>${lines.map(({ legend }) => legend).join(" \xB7 ")} \xB7 last ${points.length} checkpoints</sub>`
  ].join("\n");
}

// src/render/trend/markdown.ts
var MOST_ROWS2 = 10;
var MOST_SINCE = 50;
function renderTrendMarkdown(series, settings, extras = {}) {
  const name = seriesName(series);
  const title = `## Quality trend${name === null ? "" : ` of ${code(name)}`}`;
  const timeline = timelineOf(series, settings);
  const { standing, findings } = standingOf(timeline);
  if (standing === "empty")
    return paragraphs([title, `**${STANDINGS.empty}.** ${prose(firstStep(extras), Infinity)}`]);
  const commitOf2 = (point = {}) => {
    const short = shortCommit(point.commit);
    return beforeCommit(point) + (short ? link(short, commitUrl(extras.repositoryUrl, point.commit)) : "") || NO_FIGURE;
  };
  const conversations2 = conversationsOf(series.checkpoints, settings, extras.responseCounts);
  return paragraphs([
    title,
    `**${STANDINGS[standing]}.** ${extentOf(series)}. ${prose(remarkOn(timeline, findings))}`.trim(),
    bulletList(withoutRepeats(findings), MOST_ROWS2, findingText),
    proseTable(figureTable(timeline.courses.map(latestOf))),
    prose(peakNotes(timeline.courses)),
    trendChart(pointsOf(series.checkpoints, GATED_MEASURES)),
    extras.since && sinceSection(extras.since, commitOf2),
    section(
      "Where things broke",
      bulletList(
        breaksOf(timeline),
        MOST_ROWS2,
        ({ checkpoint, findings: errors }) => `${showTime(checkpoint)}, ${commitOf2(checkpoint)}: ${withoutRepeats(errors).slice(0, 3).map(findingText).join(" ")}`
      )
    ),
    section("Latest checkpoints", timeline.runs.length > 0 && table(checkpointRows(timeline, commitOf2))),
    section(
      "Latest conversations",
      conversations2.length > 0 && table(conversationRows(conversations2.map(conversationStats)))
    ),
    section("Accepted drops", acceptList(series, commitOf2)),
    section(
      "Flakiest tests",
      bulletList(
        flakiestTests(series),
        MOST_ROWS2,
        ({ test, count }) => `${code(test)}: ${counted(count, "time")}`
      )
    )
  ]);
}
function section(heading, body) {
  return body && paragraphs([`### ${heading}`, body]);
}
function findingText({ message, inherited, names, count }) {
  const named = names.length > 0 ? ` ${someOf(
    names.map((name) => code(name)),
    count
  )}.` : "";
  return `${prose(message)}${inherited ? " (inherited)" : ""}${named}`;
}
function sinceSection(since, commitOf2) {
  return paragraphs([
    `### Since ${showTime(since.from, "day")} (${commitOf2(since.from)})`,
    [sinceTally(since), ...since.notices.map((notice) => prose(notice))].join(" "),
    ...sinceLists(since).flatMap(({ title, items }) => [
      `**${title}**`,
      bulletList(
        items,
        MOST_SINCE,
        ({ name, note, brokenBy: commit }) => `${code(name)}${commit ? `, at ${commitOf2({ commit })}` : ""}${note ? `: ${prose(note, 200)}` : ""}`
      )
    ])
  ]);
}
function acceptList(series, commitOf2) {
  const lines = acceptsOf(series).map(
    ({ accept, checkpoint }) => `- ${showTime(accept)}, ${commitOf2(checkpoint)}: ${prose(accept.reason ?? "no reason given", Infinity)}`
  );
  const earlier = lines.slice(MOST_ROWS2);
  return paragraphs([
    lines.slice(0, MOST_ROWS2).join("\n"),
    earlier.length > 0 && folded(counted(earlier.length, "earlier accept"), [earlier.join("\n")])
  ]);
}
function checkpointRows({ runs, courses }, commitOf2) {
  const first = Math.max(0, runs.length - MOST_ROWS2);
  const rows = runs.slice(first).map(({ checkpoint, findings, accept }, offset) => [
    showTime(checkpoint),
    commitOf2(checkpoint),
    ...courses.map(({ measure, values }) => prose(showValue(measure, values[first + offset]))),
    accept ? "accepted" : prose([...new Set(findings.filter(isOwnError).map(({ rule }) => rule))].join(", "), 200)
  ]);
  return [
    ["Time (UTC)", "Commit", ...courses.map(({ measure }) => prose(measure.label, 60)), "Errors"],
    ...rows
  ];
}

// src/cli/commands/report.ts
async function report(flags) {
  const workspace = await openWorkspace(process.cwd(), flags);
  const { settings } = workspace.config;
  const { series, ...known } = await readForReport(workspace);
  const since = flags.since === void 0 || series.checkpoints.length === 0 ? void 0 : await (await import("./since-QMUMUNUN.js")).changesSince(workspace, series, flags.since);
  const repositoryUrl = (workspace.repository && await webUrlOf(workspace.root)) ?? void 0;
  const extras = { ...known, since, repositoryUrl };
  const [html2, badge] = [flags.html, flags.badge].map((file) => file === void 0 ? null : resolve(file));
  const taken = /* @__PURE__ */ new Map([
    [workspace.shared.path, "the history"],
    [workspace.configPath, "the configuration"]
  ]);
  const outputs = [
    { flag: "--html", path: html2, render: () => renderPage(series, settings, readPageAssets(), extras) },
    { flag: "--badge", path: badge, render: () => renderBadge(series, settings) }
  ].flatMap(({ flag, path, render }) => {
    if (!path) return [];
    const owner = taken.get(path);
    if (owner) throw new Refusal(`${flag} would overwrite ${owner}, ${path}. Name another file.`);
    taken.set(path, `the file of ${flag}`);
    return { flag, path, text: render() };
  });
  for (const { flag, path, text } of outputs) await write(flag, path, text);
  const markdown = renderTrendMarkdown(series, settings, extras);
  const { names } = known;
  const result = {
    name: workspace.name,
    checkpoints: series.checkpoints.length,
    markdown,
    html: html2,
    badge,
    since,
    names
  };
  const written = outputs.map(({ path }) => `Wrote ${path}`);
  const said = names ? [...written, `It shows no checkpoint. ${firstStep(known)}`] : written;
  printResult(
    flags,
    result,
    () => written.length > 0 ? said.map((line) => logLine(line)).join("\n") : markdown
  );
  return 0;
}
async function write(flag, path, text) {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, `${text}
`);
  } catch (error) {
    throw new Refusal(
      `${flag} could not write ${path} (${messageOf(error)}). Name a file that can be written.`
    );
  }
}
export {
  report
};
