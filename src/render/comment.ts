// The verdict as Markdown, for the pull request's comment and the job summary. What a reviewer must act on
// comes first, then the figures and their trends in a line. All else is folded.
import { counted, grouped, someOf } from '../base/wording.js';
import { DEFAULT_NAME } from '../engine/model/checkpoint.js';
import { causesOf, FALL_RULES, needsAttention, type Cause } from '../engine/verdict/causes.js';
import type { Status, Verdict } from '../engine/verdict/verdict.js';
import { causeMarkdown, type EntryStyle } from './cause-markdown.js';
import { changesMarkdown } from './changes-markdown.js';
import { withoutListedEvidence } from './changes.js';
import { trendChart } from './chart.js';
import {
  baselineAge,
  changeNote,
  figureRowsOf,
  figureTable,
  shortCommit,
  showPercent,
  showValue,
  trendNote,
} from './figures.js';
import { creditOf, headlineOf, NOT_FULLY_CHECKED } from './headline.js';
import { commitUrl, fileUrl } from './links.js';
import { linesOf, unnamedInherited } from './listing.js';
import { bulletList, code, folded, link, paragraphs, prose, proseTable } from './markdown.js';
import { shortName } from './plain.js';
import { describeUnmoved, projectTableOf, type ProjectRow } from './projects.js';

/** GitHub takes 65,536 characters; the rest is left for the marker. */
export const COMMENT_LIMIT = 64_000;

/** How much is told: the first of these with which the comment fits. */
const SIZES = [
  { causes: 100, rows: 200, inView: 10, inFold: 40 },
  { causes: 100, rows: 200, inView: 10, inFold: 0 },
  { causes: 100, rows: 200, inView: 1, inFold: 0 },
  { causes: 10, rows: 100, inView: 3, inFold: 0 },
  { causes: 3, rows: 10, inView: 1, inFold: 0 },
];
const CAUSES_IN_VIEW = 8;
const ROWS_IN_VIEW = 10;
const MOST_NOTICES = 10;
const MOST_FIGURES = 30;

const STATUS_MARKS: Record<Status, string> = {
  degraded: '❌',
  unjudged: '❔',
  'no-baseline': '🆕',
  warning: '⚠️',
  ok: '✅',
};

const HOW_TO_ACCEPT = {
  label: 'If this is intended, add the label `ratchet-accept` to the pull request.',
  dispatch: 'If this is intended, run the workflow by hand with the command `accept` and a reason.',
};

export interface CommentLinks {
  /** Such as `https://github.com/owner/name`. Files are linked at the commit that was measured. */
  repositoryUrl?: string;
  artifactUrl?: string;
  runUrl?: string;
  /** How a person accepts an error here. */
  accept?: keyof typeof HOW_TO_ACCEPT;
}

type Style = EntryStyle & (typeof SIZES)[number];

export function renderComment(verdict: Verdict, links: CommentLinks = {}): string {
  const causes = causesOf(verdict.findings, verdict.patch);
  const urlOf: Style['urlOf'] = (place) => fileUrl(links.repositoryUrl, verdict.current?.commit, place);
  const framed = (body: string): string => paragraphs([headline(verdict), body, footer(verdict, links)]);
  for (const size of SIZES) {
    const comment = framed(layOut(verdict, causes, links, { ...size, urlOf }));
    if (new TextEncoder().encode(comment).length <= COMMENT_LIMIT) return comment;
  }
  return framed('The findings are too long for a comment. The reports have them all.');
}

function layOut(verdict: Verdict, causes: Cause[], { accept }: CommentLinks, style: Style): string {
  const own = causes.filter(needsAttention);
  const entries = own
    .slice(0, style.causes)
    .map((cause) => causeMarkdown(withoutListedEvidence(cause, verdict), style));
  const credit = creditOf(verdict);
  return paragraphs([
    ...entries.slice(0, CAUSES_IN_VIEW),
    own.length > Math.min(CAUSES_IN_VIEW, entries.length) &&
      folded(counted(own.length - Math.min(CAUSES_IN_VIEW, entries.length), 'more finding'), [
        ...entries.slice(CAUSES_IN_VIEW),
        own.length > entries.length
          ? `The reports have ${grouped(own.length - entries.length)} that do not fit here.`
          : '',
      ]),
    ...changesMarkdown(verdict, style),
    ...verdict.recommendations.slice(0, MOST_NOTICES).map((text) => `> 💡 ${prose(text)}`),
    verdict.status === 'degraded' && accept && HOW_TO_ACCEPT[accept],
    ...verdict.notices.slice(0, MOST_NOTICES).map((text) => `ℹ️ ${prose(text)}`),
    credit && `📈 Better: ${prose(credit)}.`,
    ...projectBlocks(verdict, style),
    figureLine(verdict),
    isAboutTrend(causes) && trendChart(verdict.trend),
    details(verdict, causes, style),
  ]);
}

/** A fall that broken tests explain needs no chart. */
function isAboutTrend(causes: Cause[]): boolean {
  return causes.some(
    (cause) =>
      needsAttention(cause) &&
      FALL_RULES.includes(cause.rule) &&
      cause.rules.some((rule) => rule === 'trend' || rule === 'drift'),
  );
}

function headline(verdict: Verdict): string {
  const { title, tally } = headlineOf(verdict);
  const name = verdict.name === DEFAULT_NAME ? '' : ` in ${code(verdict.name)}`;
  const mark = STATUS_MARKS[title === NOT_FULLY_CHECKED ? 'unjudged' : verdict.status];
  return `${mark} **${title}**${name}: ${prose(tally)}`;
}

function figureLine(verdict: Verdict): string {
  const { patch, current, projects } = verdict;
  const figures = figureRowsOf(verdict)
    .slice(0, MOST_FIGURES)
    .filter(({ now }) => now !== null)
    .map((row) => {
      const { measure, now, change } = row;
      const notes = [changeNote(measure, change), trendNote(row)]
        .filter(Boolean)
        .map((note) => prose(note, 60));
      return [`${prose(measure.label, 60)} **${prose(showValue(measure, now), 60)}**`, ...notes].join(' ');
    });
  if (patch?.total) {
    const share = `${grouped(patch.covered)} of ${grouped(patch.total)}`;
    figures.push(`Changed lines **${showPercent(current?.patch_coverage ?? null)}** (${share})`);
  }
  if (patch?.unmeasured) {
    const files = someOf(patch.unmeasured.map((file) => code(shortName(file))));
    figures.push(`Changed lines **not measured** in ${files}`);
  }
  return `${projects?.length && figures.length > 0 ? 'In all: ' : ''}${figures.join(' · ')}`;
}

function projectBlocks(verdict: Verdict, { rows: most }: Style): (string | false)[] {
  const { head, moved, unmoved } = projectTableOf(verdict);
  const tableOf = (rows: ProjectRow[]): string =>
    proseTable([
      head,
      ...rows
        .slice(0, most)
        .map(({ project, cells: [name = '', ...cells] }) => [
          `${STATUS_MARKS[project.status]} ${name}`,
          ...cells,
        ]),
    ]);
  const later = moved.slice(ROWS_IN_VIEW);
  return [
    moved.length > 0 && tableOf(moved.slice(0, ROWS_IN_VIEW)),
    later.length > 0 && folded(`${counted(later.length, 'more project')} moved`, [tableOf(later)]),
    unmoved.length > 0 && folded(describeUnmoved(unmoved), [tableOf(unmoved)]),
  ];
}

function details(verdict: Verdict, causes: Cause[], style: Style): string | false {
  const minor = causes.filter((cause) => !needsAttention(cause));
  const blocks = [
    ...minor.slice(0, style.causes).map((cause) => causeMarkdown(cause, style)),
    uncoveredLines(verdict, style),
    testList('Fixed', verdict.fixed_tests, style),
    testList(
      'Already failing at the baseline, and not held against this change',
      unnamedInherited(verdict),
      style,
    ),
    verdict.current && proseTable(figureTable(figureRowsOf(verdict).slice(0, MOST_FIGURES))),
    isAboutTrend(causes) ? null : trendChart(verdict.trend),
  ].flatMap((block) => block ?? []);
  return blocks.length > 0 && folded(detailsSummary(verdict, minor), blocks);
}

function detailsSummary({ inherited_tests: failing, patch }: Verdict, minor: Cause[]): string {
  const inherited = minor.filter((cause) => cause.inherited).length;
  const uncovered = patch ? patch.total - patch.covered : 0;
  const parts = [
    uncovered > 0 && `${counted(uncovered, 'changed line')} not covered`,
    failing.length > 0 && `${counted(failing.length, 'test')} already failing`,
    inherited > 0 && counted(inherited, 'inherited finding'),
    minor.length > inherited && counted(minor.length - inherited, 'note'),
  ].filter(Boolean);
  return parts.length > 0 ? `Details: ${parts.join(', ')}` : 'Details';
}

function uncoveredLines({ patch }: Verdict, { urlOf, inView, inFold }: Style): string | null {
  if (!patch?.uncovered.length) return null;
  const list = bulletList(patch.uncovered, inView + inFold, ({ file, ranges }) => {
    const shown = ranges
      .slice(0, inView)
      .map(([line, end_line]) => link(linesOf({ line, end_line }), urlOf({ file, line, end_line })));
    return `${code(file)}: ${shown.join(', ')}${ranges.length > shown.length ? ', …' : ''}`;
  });
  return paragraphs(['**Changed lines that no test covers**', list]);
}

function testList(title: string, tests: string[], { inView, inFold }: Style): string | null {
  if (tests.length === 0) return null;
  return paragraphs([`**${title}**`, bulletList(tests, inView + inFold, (test) => code(shortName(test)))]);
}

function footer(verdict: Verdict, links: CommentLinks): string {
  const commit = verdict.baseline?.commit;
  const short = shortCommit(commit);
  const commitLink = short && link(code(short), commitUrl(links.repositoryUrl, commit));
  const parts = [
    verdict.baseline && `Baseline: ${commitLink ? `${commitLink}, ` : ''}${baselineAge(verdict)}`,
    links.artifactUrl && link('Reports', links.artifactUrl),
    links.runUrl && link('Run', links.runUrl),
    'quality-ratchet',
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
