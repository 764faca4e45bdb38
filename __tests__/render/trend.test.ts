import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { renderBadge } from '../../src/render/badge.js';
import { renderPage } from '../../src/render/page.js';
import { renderTrendMarkdown } from '../../src/render/trend/markdown.js';
import { accept, found, HOSTILE, project, seriesOf } from './sample-series.js';

describe('the Markdown report', () => {
  test('gives the standing, figures, chart, conversations, accepts and flaky tests', () => {
    const markdown = renderTrendMarkdown(project(118), DEFAULT_SETTINGS);
    expect(markdown).toContain('**Quality degraded.** 118 checkpoints from 2025-01-06 to 2025-01-11.');
    expect(markdown).toContain('| Pass rate | 96.8% | -1.1 | 100% |');
    expect(markdown).toContain('xychart-beta');
    expect(markdown).toContain('| 100% → 91.8% | at response 10 |');
    expect(markdown).toContain(
      `- 2025-01-09 11:00, ${project(118).checkpoints[74].commit.slice(0, 7)}: The legacy importer`,
    );
    expect(markdown).toContain('- `tests/test_sync.py::test_lock`: 9 times');
  });

  test('names the tests that broke, links the commit, and does not blame it for uncommitted work', () => {
    const broke = (name) => found({ key: 'test-broken', message: 'Broken.', names: [name], count: 1 });
    const series = seriesOf([{}, broke('a > x'), { ...broke('a > y'), dirty: true }]);
    const markdown = renderTrendMarkdown(series, DEFAULT_SETTINGS, {
      repositoryUrl: 'https://github.localhost/o/r',
    });
    const [, first, second] = series.checkpoints.map(
      ({ commit }) => `[${commit.slice(0, 7)}](https://github.localhost/o/r/commit/${commit})`,
    );
    expect(markdown).toContain(`- 2025-01-06 10:00, ${first}: Broken. \`a > x\`.`);
    expect(markdown).toContain(
      `- 2025-01-06 11:00, uncommitted work on ${second}: 1 more test broke. \`a > y\`.`,
    );
  });

  test('gives the reason for a history with no verdicts, and says why a peak is low', () => {
    const plain = [90, 90, 70].map((coverage) => ({ coverage, errors: undefined }));
    expect(renderTrendMarkdown(seriesOf(plain), DEFAULT_SETTINGS)).toMatch(
      /Quality degraded.*\n\n- Coverage fell 20.0 points/,
    );
    expect(renderTrendMarkdown(seriesOf(plain, [accept(2)]), DEFAULT_SETTINGS)).toContain(
      'Coverage: the best is taken since the last accept.',
    );
  });

  test('stays short for a long series, and has no empty sections for a short one', () => {
    expect(renderTrendMarkdown(project(3000), DEFAULT_SETTINGS).length).toBeLessThan(6000);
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
    expect(read(seriesOf([{}, { errors: ['drop'] }, { partial: true }])).colour).toBe(degraded.colour);
    expect(read(seriesOf([{}, found({ key: 'not-checked', level: 'warning' })])).label).toContain(
      'not fully checked',
    );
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
    const turn = (responseCount, fields) => ({ conversation: 'a', responseCount, ...fields });
    const { trends, conversations, points } = dataOf(
      seriesOf([
        {},
        turn(0),
        turn(1, { partial: true, test_pass_rate: 50, errors: ['test-broken'] }),
        turn(2),
      ]),
    );
    expect(trends[1]).toMatchObject({ values: [100, 100, 100], floors: [95, 95, 95] });
    expect(points.map((point) => point.startsConversation)).toEqual([undefined, true, undefined, undefined]);
    expect(conversations).toMatchObject([{ responses: [0, 1, 2], fellAt: 1, points: [1, 3, 2] }]);
    expect(conversations[0].lines.map(({ values }) => values)).toEqual([
      [80, null, 80],
      [100, 50, 100],
    ]);
  });

  test('marks an error on the chart that it concerns, and where the fall began', () => {
    const size = (value) => ({ metrics: { size: value } });
    const { trends } = dataOf(
      seriesOf([
        { coverage: 90, ...size(1) },
        {
          coverage: 90,
          test_pass_rate: 99,
          ...size(1),
          ...found({ key: 'test-broken' }, { key: 'check-broken' }),
        },
        { coverage: 86, ...size(2), ...found({ key: 'metric-worse:metrics.size' }) },
        { coverage: 82, ...size(1) },
        { coverage: 70, ...size(1), ...found({ key: 'trend:coverage' }) },
      ]),
    );
    expect(trends).toMatchObject([
      { id: 'coverage', errors: [4], falls: [2] },
      { id: 'test_pass_rate', errors: [1], falls: [1] },
      { id: 'metric-2', errors: [2], falls: [2] },
    ]);
  });

  test('cannot be ended by the text in it', () => {
    expect(dataOf(seriesOf([{ findings: [HOSTILE[0]] }])).points[0].findings[0].message).toBe(HOSTILE[0]);
  });
});
