// The parts of the page that can be read with scripts turned off.
import { counted, grouped } from '../../base/wording.js';
import type { History } from '../../engine/model/checkpoint.js';
import type { Settings } from '../../engine/model/settings.js';
import { isOwnError } from '../../engine/series/past-findings.js';
import type { ChangesSince } from '../../engine/series/since.js';
import { standingOf } from '../../engine/series/standing.js';
import { acceptsOf, breaksOf, flakiestTests, type Timeline } from '../../engine/series/timeline.js';
import { shortCommit } from '../figures.js';
import { commitUrl } from '../links.js';
import { oneLine } from '../plain.js';
import { sinceLists, sinceTally } from '../trend/since.js';
import {
  beforeCommit,
  extentOf,
  firstStep,
  remarkOn,
  showTime,
  STANDINGS,
  type ReportExtras,
} from '../trend/words.js';
import { pageFindings, pointOf } from './chart-data.js';
import type { PageFinding } from './data.js';
import { html, type Html } from './html.js';

const MOST_ROWS = 10;
const FEW_ROWS = 5;
const MOST_BREAKS = 20;
const ACCEPTED = html`<span class="muted">accepted</span>`;

export interface PageContent extends ReportExtras {
  series: History;
  timeline: Timeline;
  settings: Settings;
}

export function summary({ series, timeline, names }: PageContent, title: string): Html {
  const { standing, findings } = standingOf(timeline);
  const remark = oneLine(remarkOn(timeline, findings));
  return html`<header>
    <h1>${title}</h1>
    <p class="muted">
      ${standing === 'empty' ? oneLine(firstStep({ names })) : `${extentOf(series)}. Times are UTC.`}
    </p>
    <div class="standing ${standing}">
      <strong>${STANDINGS[standing]}</strong>
      ${remark && html`<p>${remark}</p>`} ${findingList(pageFindings(findings), standing === 'accepted')}
    </div>
  </header>`;
}

export function changesSince({ repositoryUrl }: PageContent, since: ChangesSince): Html {
  const cards = sinceLists(since).map(({ title, items }) => {
    const rows = items.map(
      ({ name, note, brokenBy: commit }) =>
        html`<li class="row">
          <code>${oneLine(name, 300)}</code>
          <span class="muted"
            >${commit && html`at ${commitOf({ commit }, repositoryUrl)}${note && ': '}`}${oneLine(note ?? '', 200)}</span
          >
        </li>`,
    );
    return html`<article class="card">
      <h3>${title}</h3>
      ${foldedList(rows, title, FEW_ROWS)}
    </article>`;
  });
  return html`<section id="since">
    <div class="heading">
      <h2>Since ${showTime(since.from, 'day')}</h2>
      <p class="muted">
        From ${commitOf(since.from, repositoryUrl) || 'the checkpoint of that day'}. ${sinceTally(since)}
      </p>
    </div>
    ${since.notices.map((notice) => html`<p class="note">${oneLine(notice)}</p>`)}
    <div class="cards">${cards}</div>
  </section>`;
}

export function breaks({ timeline, repositoryUrl }: PageContent): Html | false {
  const all = breaksOf(timeline);
  const rows = all.slice(0, MOST_BREAKS).map(
    ({ checkpoint, findings, accept }) =>
      html`<li class="entry">
        <p>${showTime(checkpoint)} ${commitOf(checkpoint, repositoryUrl)} ${accept && ACCEPTED}</p>
        ${findingList(pageFindings(findings), accept !== undefined)}
      </li>`,
  );
  return listSection('Where things broke', rows, all.length, FEW_ROWS);
}

export function flakyTests({ series }: PageContent): Html | false {
  const tests = flakiestTests(series);
  const rows = tests.slice(0, MOST_ROWS).map(
    ({ test, count, last }) =>
      html`<li class="row">
        <code>${oneLine(test, 300)}</code>
        <span class="muted">${counted(count, 'time')}, last on ${showTime(last, 'day')}</span>
      </li>`,
  );
  return listSection('Flakiest tests', rows, tests.length);
}

export function acceptedDrops({ series, repositoryUrl }: PageContent): Html | false {
  const rows = acceptsOf(series).map(
    ({ accept, checkpoint }) =>
      html`<li class="entry">
        <p>${showTime(accept)} ${commitOf(checkpoint ?? {}, repositoryUrl)}</p>
        <p class="note accept">${oneLine(accept.reason ?? '') || 'No reason given'}</p>
      </li>`,
  );
  return listSection('Accepted drops', rows, rows.length);
}

export function latestCheckpoints({
  timeline: { runs },
  settings,
  repositoryUrl,
}: PageContent): Html | false {
  const rows = runs
    .slice(-MOST_ROWS)
    .reverse()
    .map((step) => {
      const { time, place, figures, findings = [], accepted } = pointOf(step, settings);
      const errors = new Set(step.findings.filter(isOwnError).map(({ rule }) => rule));
      return html`<li>
        <details>
          <summary>
            <span>${time} ${commitOf(step.checkpoint, repositoryUrl)}</span>
            ${step.accept ? ACCEPTED : html`<span class="worse">${oneLine([...errors].join(', '), 100)}</span>`}
            <span class="muted figures">${figures}</span>
          </summary>
          <p class="muted">${place}</p>
          ${findings.length > 0 ? findingList(findings, step.accept !== undefined) : html`<p>No findings.</p>`}
          ${accepted && html`<p class="note accept">Accepted: ${accepted}</p>`}
        </details>
      </li>`;
    });
  return listSection('Latest checkpoints', rows, runs.length);
}

function commitOf(
  point: { commit?: string | null; dirty?: boolean },
  repositoryUrl: string | undefined,
): Html | string {
  const [short, url] = [shortCommit(point.commit), commitUrl(repositoryUrl, point.commit)];
  if (!short) return beforeCommit(point);
  return html`${beforeCommit(point)}${url ? html`<a class="commit" href="${url}">${short}</a>` : html`<code>${short}</code>`}`;
}

/** An error that was accepted is no longer red. */
function findingList(findings: PageFinding[], accepted: boolean): Html[] {
  return findings.map(
    ({ message, tone, names = [] }) =>
      html`<div class="note ${accepted && tone === 'error' ? 'accept' : tone}">
        ${message}${names.map((name) => html`<code>${name}</code>`)}
      </div>`,
  );
}

function listSection(title: string, rows: Html[], total: number, inView = MOST_ROWS): Html | false {
  return (
    rows.length > 0 &&
    html`<section>
      <div class="heading">
        <h2>${title}</h2>
        ${total > rows.length && html`<p class="muted">${rows.length} of ${grouped(total)}</p>`}
      </div>
      <div class="card">${foldedList(rows, title, inView)}</div>
    </section>`
  );
}

function foldedList(rows: Html[], label: string, inView = MOST_ROWS): Html {
  const rest = rows.slice(inView);
  return html`<ul class="list" aria-label="${label}">
      ${rows.slice(0, inView)}
    </ul>
    ${
      rest.length > 0 &&
      html`<details class="more">
        <summary>${grouped(rest.length)} more</summary>
        <ul class="list">
          ${rest}
        </ul>
      </details>`
    }`;
}
