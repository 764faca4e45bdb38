import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/settings.js';
import { renderBadge } from '../../src/render/badge.js';
import { renderPage } from '../../src/render/page.js';
import { renderTrendMarkdown } from '../../src/render/trend/markdown.js';
import { accept, HOSTILE, project, seriesOf } from './sample-series.js';

describe('the Markdown report', () => {
  test('gives the standing, figures, chart, conversations, accepts and flaky tests', () => {
    const markdown = renderTrendMarkdown(project(118), DEFAULT_SETTINGS);
    expect(markdown).toContain('**Quality degraded.** 118 checkpoints from 2025-01-06 to 2025-01-11.');
    expect(markdown).toContain('| Pass rate | 96.8% | -1.1 | 100% |');
    expect(markdown).toContain('xychart-beta');
    expect(markdown).toContain('| 100% → 91.8% | at response 10 |');
    expect(markdown).toContain('- 2025-01-09 11:00: The legacy importer');
    expect(markdown).toContain('- `tests/test_sync.py::test_lock`: 9 times');
  });

  test('stays short for a long series, and has no empty sections for a short one', () => {
    expect(renderTrendMarkdown(project(3000), DEFAULT_SETTINGS).length).toBeLessThan(4000);
    const headings = renderTrendMarkdown(seriesOf([{}]), DEFAULT_SETTINGS).match(/^#.*/gm);
    expect(headings).toEqual(['## Quality trend', '### Latest checkpoints']);
  });

  test("lets no markup through from users' text", () => {
    const rows = HOSTILE.map((text) => ({
      name: HOSTILE[1],
      commit: text,
      errors: [text],
      findings: HOSTILE,
      flaky: HOSTILE,
    }));
    const markdown = renderTrendMarkdown(seriesOf(rows, [accept(0, HOSTILE[3])]), DEFAULT_SETTINGS);
    const outsideCode = markdown.replace(/\\./g, '').replace(/(`+).*?\1/g, '');
    expect(outsideCode).not.toMatch(/<script|<img|@octocat|\]\(|^::/m);
    expect(markdown).not.toContain('\u001b');
  });
});

describe('the badge', () => {
  const read = (series) => {
    let label;
    const parser = new SaxesParser();
    parser.on('opentag', ({ attributes }) => (label ??= attributes['aria-label']));
    const svg = renderBadge(series, DEFAULT_SETTINGS);
    parser.write(svg).close();
    return { label, colour: [...svg.matchAll(/<rect x="[^>]*fill="([^"]+)"/g)].at(-1)[1] };
  };

  test('shows the latest full run, coloured by whether quality held', () => {
    const low = read(seriesOf([{ coverage: 20 }, { coverage: 5, partial: true }]));
    const degraded = read(seriesOf([{}, { coverage: null, test_pass_rate: 99.99, errors: ['test-broken'] }]));
    const empty = read(seriesOf([]));
    expect([low.label, degraded.label, empty.label]).toEqual([
      'quality: 20.0% covered · 100% passing',
      'quality: degraded · 99.9% passing',
      'quality: no data',
    ]);
    expect(new Set([low.colour, degraded.colour, empty.colour]).size).toBe(3);
    expect(read(seriesOf([{ coverage: 100 }])).colour).toBe(low.colour);
  });

  test.each(HOSTILE)('is sound XML whatever the name: %#', (name) => {
    expect(read(seriesOf([{ name }])).label).toContain(name.slice(0, 10));
  });
});

describe("the page's data", () => {
  const dataOf = (series) => {
    const page = renderPage(series, { ...DEFAULT_SETTINGS, threshold: 5 }, { style: '', script: '' });
    return JSON.parse(/id="data">(.*?)<\/script>/.exec(page)[1]);
  };

  test('keeps partial runs out of the trend, but in their conversation', () => {
    const turn = (response_count, fields) => ({ conversation: 'a', response_count, ...fields });
    const { trends, conversations, points } = dataOf(
      seriesOf([
        {},
        turn(0),
        turn(1, { partial: true, test_pass_rate: 50, errors: ['test-broken'] }),
        turn(2),
      ]),
    );
    expect(trends[1]).toMatchObject({ values: [100, 100, 100], threshold: 5 });
    expect(points.map((point) => point.startsConversation)).toEqual([undefined, true, undefined, undefined]);
    expect(conversations).toMatchObject([{ responses: [0, 1, 2], fellAt: 1, points: [1, 3, 2] }]);
    expect(conversations[0].lines.map(({ values }) => values)).toEqual([
      [80, null, 80],
      [100, 50, 100],
    ]);
  });

  test('cannot be ended by the text in it', () => {
    expect(dataOf(seriesOf([{ findings: [HOSTILE[0]] }])).points[0].findings).toEqual([HOSTILE[0]]);
  });
});
