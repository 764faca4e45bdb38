// The verdict as Markdown, for the pull request's comment and the job summary.
import { DEFAULT_NAME } from '../engine/checkpoint.js';
import type { Level } from '../engine/settings.js';
import type { Evidence, Finding, Status, Verdict } from '../engine/verdict.js';
import { counted, grouped } from '../engine/wording.js';
import { trendChart } from './chart.js';
import { baselineAge, figureRows, shortCommit, showPercent } from './figures.js';
import { headlineOf, linesOf, standingOf } from './headline.js';
import { code, folded, link, paragraphs, prose, table } from './markdown.js';
import { shortName } from './plain.js';

/** GitHub takes 65,536 characters; the rest is left for the marker. */
export const COMMENT_LIMIT = 64_000;

/** How many items a list shows: the first of these with which the comment fits. */
const LIST_LENGTHS = [50, 10, 3, 0];
const UNFOLDED_ITEMS = 10;
const MOST_FINDINGS = 30;
const MOST_NOTICES = 10;

const STATUS_MARKS: Record<Status, string> = {
  degraded: '❌',
  unjudged: '❔',
  'no-baseline': '🆕',
  warning: '⚠️',
  ok: '✅',
};
const LEVEL_MARKS: Record<Level, string> = { error: '❌', warning: '⚠️', note: 'ℹ️' };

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

interface Page {
  verdict: Verdict;
  links: CommentLinks;
  listLength: number;
}

export function renderComment(verdict: Verdict, links: CommentLinks = {}): string {
  for (const listLength of LIST_LENGTHS) {
    const comment = layOut({ verdict, links, listLength });
    if (new TextEncoder().encode(comment).length <= COMMENT_LIMIT) return comment;
  }
  return paragraphs([
    headline(verdict),
    table(figureRows(verdict)),
    footer({ verdict, links, listLength: 0 }),
  ]);
}

function layOut(page: Page): string {
  const { verdict, links } = page;
  const findings = verdict.findings.slice(0, MOST_FINDINGS);
  const needsAttention = ({ level, inherited }: Finding): boolean => level !== 'note' && !inherited;
  const degraded = verdict.status === 'degraded';
  const chart = trendChart(verdict.trend);
  const rest = [
    ...findings.filter((finding) => !needsAttention(finding)).map((finding) => describe(finding, page)),
    uncoveredLines(page),
    testList('Fixed', verdict.fixed_tests, page),
    testList(
      'Already failing at the baseline, and not held against this change',
      verdict.inherited_tests,
      page,
    ),
    degraded ? null : chart,
  ].flatMap((block) => block ?? []);

  return paragraphs([
    headline(verdict),
    verdict.current && table([...figureRows(verdict), ...patchRow(verdict)]),
    ...findings.filter(needsAttention).map((finding) => describe(finding, page)),
    ...verdict.recommendations.slice(0, MOST_NOTICES).map((text) => `> 💡 ${prose(text)}`),
    degraded && links.accept && HOW_TO_ACCEPT[links.accept],
    ...verdict.notices.slice(0, MOST_NOTICES).map((text) => `ℹ️ ${prose(text)}`),
    degraded && chart,
    rest.length > 0 && folded(foldSummary(verdict), rest),
    footer(page),
  ]);
}

function headline(verdict: Verdict): string {
  const { title, reason } = headlineOf(verdict);
  const name = verdict.name === DEFAULT_NAME ? '' : ` in ${code(verdict.name)}`;
  return `${STATUS_MARKS[verdict.status]} **${title}**${name}: ${prose(reason)}`;
}

function patchRow({ patch, current }: Verdict): string[][] {
  if (!patch?.total) return [];
  const label = `Changed lines (${grouped(patch.covered)} of ${grouped(patch.total)})`;
  return [[label, showPercent(current?.patch_coverage ?? null), '', '', '']];
}

function foldSummary({ findings, inherited_tests: failing, patch }: Verdict): string {
  const inherited = findings.filter((finding) => finding.inherited).length;
  const notes = findings.filter((finding) => finding.level === 'note' && !finding.inherited).length;
  const uncovered = patch ? patch.total - patch.covered : 0;
  const parts = [
    uncovered > 0 && `${counted(uncovered, 'changed line')} not covered`,
    failing.length > 0 && `${counted(failing.length, 'test')} already failing`,
    inherited > 0 && counted(inherited, 'inherited finding'),
    notes > 0 && counted(notes, 'note'),
  ].filter(Boolean);
  return parts.length > 0 ? `Details: ${parts.join(', ')}` : 'Details';
}

function describe(finding: Finding, page: Page): string {
  const standing = standingOf(finding);
  const mark = finding.inherited ? LEVEL_MARKS.note : LEVEL_MARKS[finding.level];
  const tag = `${code(finding.rule)}${standing ? ` (${standing})` : ''}`;
  const items = finding.evidence.slice(0, page.listLength).map((evidence) => evidenceLine(evidence, page));
  return paragraphs([
    `${mark} **${prose(finding.message)}** ${prose(finding.advice)} ${tag}`,
    list(items, finding.evidence_count),
  ]);
}

/** The first few items, the next ones folded, and the exact number of those left out. */
function list(items: string[], count: number): string {
  const bullets = items.map((item) => `- ${item}`);
  if (count > items.length) bullets.push(`- … and ${grouped(count - items.length)} more`);
  if (items.length <= UNFOLDED_ITEMS) return bullets.join('\n');
  const rest = folded(`${grouped(count - UNFOLDED_ITEMS)} more`, [bullets.slice(UNFOLDED_ITEMS).join('\n')]);
  return paragraphs([bullets.slice(0, UNFOLDED_ITEMS).join('\n'), rest]);
}

function evidenceLine(evidence: Evidence, page: Page): string {
  const { label, file, message } = evidence;
  const lines = linesOf(evidence);
  const name = code(shortName(label === file && lines ? `${label}:${lines}` : label));
  return `${link(name, fileUrl(evidence, page))}${message ? `: ${code(message)}` : ''}`;
}

function fileUrl(place: Omit<Evidence, 'label'>, { links, verdict }: Page): string | undefined {
  const commit = verdict.current?.commit;
  const segments = place.file?.split('/') ?? [''];
  const outsideRepository = segments.some((segment) => /^\.{0,2}$|:|\p{Cs}/u.test(segment));
  if (!links.repositoryUrl || !commit || !shortCommit(commit) || outsideRepository) return undefined;
  const lines = linesOf(place);
  const anchor = lines ? `#L${lines.replace('-', '-L')}` : '';
  return `${links.repositoryUrl}/blob/${commit}/${segments.map(encodeURIComponent).join('/')}${anchor}`;
}

function uncoveredLines(page: Page): string | null {
  const files = page.verdict.patch?.uncovered ?? [];
  if (files.length === 0) return null;
  const items = files.slice(0, page.listLength).map(({ file, ranges }) => {
    const shown = ranges.slice(0, UNFOLDED_ITEMS).map(([line, end_line]) => {
      const place = { file, line, end_line };
      return link(linesOf(place), fileUrl(place, page));
    });
    return `${code(file)}: ${shown.join(', ')}${ranges.length > shown.length ? ', …' : ''}`;
  });
  return paragraphs(['**Changed lines that no test covers**', list(items, files.length)]);
}

function testList(title: string, tests: string[], { listLength }: Page): string | null {
  if (tests.length === 0) return null;
  return paragraphs([
    `**${title}**`,
    list(
      tests.slice(0, listLength).map((test) => code(shortName(test))),
      tests.length,
    ),
  ]);
}

function footer({ verdict, links }: Page): string {
  const commit = verdict.baseline?.commit ?? '';
  const short = shortCommit(commit);
  const commitLink =
    short && link(code(short), links.repositoryUrl && `${links.repositoryUrl}/commit/${commit}`);
  const parts = [
    verdict.baseline && `Baseline: ${commitLink ? `${commitLink}, ` : ''}${baselineAge(verdict)}`,
    links.artifactUrl && link('Reports', links.artifactUrl),
    links.runUrl && link('Run', links.runUrl),
    'quality-ratchet',
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
