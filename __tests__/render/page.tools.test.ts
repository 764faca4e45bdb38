// The page in a real browser, opened from disk as people open it.
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { renderPage } from '../../src/render/page.js';
import { readPageAssets } from '../../src/render/page/page-assets.js';
import { launchBrowser } from '../support/browser.js';
import { Project } from '../support/project.js';
import { accept, found, HOSTILE, project, seriesOf } from './sample-series.js';

const COVERAGE_BLUE = { light: [37, 99, 235], dark: [110, 168, 254] };

const PASS_RATE_TEAL = [11, 133, 119];
const ERROR_RED = [207, 34, 46];
const FALL_PINK = [194, 24, 155];
const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
const REPOSITORY_URL = 'https://github.localhost/o/r';

let browser;
let problems = [];

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

// No page may log an error or ask for anything.
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = problems;
  problems = [];
  expect(seen).toEqual([]);
});

async function open(series, options = {}, extras = {}) {
  const folder = new Project({
    'trend.html': renderPage(series, DEFAULT_SETTINGS, readPageAssets(), {
      repositoryUrl: REPOSITORY_URL,
      ...extras,
    }),
  });
  const url = pathToFileURL(folder.path('trend.html')).href;
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, offline: true, ...options });
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  return page;
}

const details = (page) => page.locator('#details [role=status]').innerText();
const focused = (page) => page.evaluate('document.activeElement.id || document.activeElement.className');
const broke = (...names) =>
  found({ key: 'test-broken', message: 'Tests broke.', names, count: names.length });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return details(page);
}

/** How many of a chart's pixels have this colour. */
const pixels = (page, chart, colour) =>
  page.locator(`${chart} canvas`).evaluate((canvas, rgb) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 3] > 0 && rgb.every((part, index) => Math.abs(data[at + index] - part) < 6)) count++;
    return count;
  }, colour);

/** Checkpoints that tell their own index, as "tests 7". Those at `broken` have a red dot and a tall panel. */
function numbered(length, broken = []) {
  const names = Array.from({ length: 5 }, (_, n) => `${'a long name '.repeat(12)}${n}`);
  return seriesOf(
    Array.from({ length }, (_, index) => ({
      tests: { passed: index, failed: 0, skipped: 0 },
      ...(broken.includes(index) && { ...broke(...names), test_pass_rate: 90 }),
    })),
  );
}
const indexIn = (text) => Number(/tests (\d+)/.exec(text)?.[1]);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const isOnChart = (page, x, y) => page.evaluate(`!!document.elementFromPoint(${x}, ${y}).closest('.chart')`);

/** The first and last checkpoint in view, read with the mouse. */
async function stretch(page) {
  const { x, y, width } = await page.locator('#test_count .u-over').boundingBox();
  const ends = [];
  for (const left of [1, width - 1]) {
    await page.mouse.move(x + left, y + 20);
    ends.push(indexIn(await details(page)));
  }
  return ends;
}

test('draws the figures with their errors and accepts, in light and in dark', async () => {
  const page = await open(project(100), { colorScheme: 'light' });
  expect(await page.locator('#over-time canvas').count()).toBe(3);
  expect(await pixels(page, '#coverage', COVERAGE_BLUE.light)).toBeGreaterThan(500);
  // The errors are broken tests, which concern the pass rate alone.
  for (const colour of [ERROR_RED, FALL_PINK]) {
    expect(await pixels(page, '#test_pass_rate', colour)).toBeGreaterThan(30);
    expect(await pixels(page, '#coverage', colour)).toBe(0);
  }
  expect(await pixels(page, '#coverage', [185, 122, 0])).toBeGreaterThan(100);
  expect(await pixels(page, '#coverage', [100, 116, 139])).toBeGreaterThan(10_000);

  await page.emulateMedia({ colorScheme: 'dark' });
  await expect
    .poll(() => pixels(page, '#coverage', COVERAGE_BLUE.dark), { timeout: 20_000 })
    .toBeGreaterThan(500);
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(14, 17, 22)');
});

test("hovering shows a point's commit and findings, and leaving hides them", async () => {
  const series = seriesOf([{}, { errors: ['drop'], findings: ['Coverage fell.'], coverage: 60 }, {}]);
  const page = await open(series);
  await page.locator('#test_pass_rate .u-over').hover();
  expect(await details(page)).toContain(series.checkpoints[1].commit.slice(0, 7));
  expect(await details(page)).toMatch(/coverage 60\.0%[^]*Coverage fell\./);
  await page.locator('h1').hover();
  expect(await details(page)).toBe('');
});

test('the keyboard reaches every point, and jumps between findings', async () => {
  const page = await open(project(100));
  await page.getByRole('button', { name: 'All' }).focus();
  expect(await press(page, 'Tab')).toContain('2025-01-10 12:00');
  expect(await press(page, 'ArrowLeft')).toContain('2025-01-10 11:00');
  expect(await press(page, 'PageUp')).toContain('Accepted: The legacy importer');
  expect(await press(page, 'Home', 'ArrowLeft')).toContain('2025-01-06 09:00');
  expect(await press(page, 'PageDown')).toMatch(/response 10[^]*4 tests that passed/);
  expect(await press(page, 'Escape')).toBe('');
  await page.locator('#conversations .chart').first().focus();
  expect(await press(page, 'Home')).toMatch(/2025-01-10 03:00[^]*response 0/);
});

test('each conversation has a chart that tells where it fell', async () => {
  const page = await open(project(120));
  expect(await page.locator('#conversations canvas').count()).toBe(6);
  await page.getByText('Show earlier conversations').press('Enter');
  expect(await focused(page)).toBe('chart');
  const [held, fell] = ['Held for 14 responses', 'Began to fall at response 10 of 14'];
  const outcomes = await page.locator('#conversations p').allInnerTexts();
  expect(outcomes).toEqual([fell, held, held, fell, held, held, fell, held]);
  expect(await page.getByText('Show earlier conversations').isVisible()).toBe(false);
  expect(await pixels(page, '#conversations article:nth-child(1)', FALL_PINK)).toBeGreaterThan(10);
  expect(await pixels(page, '#conversations article:nth-child(2)', FALL_PINK)).toBe(0);
});

test('hostile text stays text, and fits a phone', async () => {
  const fields = (text) => ({
    name: HOSTILE[0],
    branch: text,
    commit: text,
    errors: [text],
    findings: HOSTILE,
    flaky: HOSTILE,
    conversation: HOSTILE[1],
    metrics: { [text]: 1 },
  });
  const rows = HOSTILE.map((text, index) => ({ ...fields(text), responseCount: index }));
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await open(seriesOf(rows, [accept(2, HOSTILE[1])]), phone);
  await page.locator('#coverage .u-over').tap();
  for (const text of HOSTILE.slice(0, 3)) {
    expect(await details(page)).toContain(text);
    expect(await page.getByRole('list', { name: 'Flakiest tests' }).innerText()).toContain(text);
  }
  expect(await page.title()).toContain(HOSTILE[0]);
  expect(await page.evaluate('[window.hacked, document.images.length, document.scripts.length]')).toEqual([
    undefined,
    0,
    2,
  ]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});

test('10,000 checkpoints make a small page, in which each can be reached and zooming is shared', async () => {
  const page = await open(project(10_000));
  expect(await page.locator('*').count()).toBeLessThan(900);
  await page.getByRole('button', { name: 'Last 100', exact: true }).click();
  await page.locator('#test_count .u-over').hover({ position: { x: 2, y: 20 } });
  expect(await details(page)).toContain('tests 15,050');

  await page.getByRole('button', { name: 'All' }).click();
  expect(await press(page, 'Tab', 'Home', 'ArrowRight', 'ArrowRight')).toContain('tests 203');
  expect(await press(page, 'End', 'ArrowLeft')).toContain('tests 15,197');
});

test('a checkpoint opens to its tests and files, links its commit, and tells uncommitted work apart', async () => {
  const lost = { key: 'coverage-lost', level: 'warning', names: ['src/tax.ts:4'], count: 3 };
  const series = seriesOf([
    {},
    found({ key: 'test-broken', names: ['cart > rounds'], count: 1 }, lost),
    { ...broke('cart > sums'), dirty: true },
  ]);
  const { commit } = series.checkpoints[1];
  const page = await open(series);
  await page.locator('#coverage .u-over').click();
  await page.locator('h1').hover();
  expect(await details(page)).toMatch(/cart > rounds[^]*src\/tax\.ts:4\s+and 2 more/);
  expect(await details(page)).not.toContain('uncommitted');
  expect(await page.locator('#details a').getAttribute('href')).toBe(`${REPOSITORY_URL}/commit/${commit}`);
  await page.getByRole('button', { name: 'Next checkpoint' }).click();
  expect(await details(page)).toMatch(/uncommitted work on[^]*cart > sums/);
  await page.locator('h1').click();
  expect(await details(page)).toBe('');

  const breaks = await page.getByRole('list', { name: 'Where things broke' }).innerText();
  expect(breaks).toMatch(
    new RegExp(`uncommitted work on[^]*cart > sums[^]*10:00 ${commit.slice(0, 7)}[^]*cart > rounds`),
  );
});

test.each([
  [
    'a partial run after a red one',
    [{}, broke('cart > sums'), { partial: true }],
    [],
    /Quality degraded[^]*partial[^]*cart > sums/,
  ],
  [
    'a history of four fields',
    [90, 70].map((coverage) => ({ coverage, errors: undefined })),
    [],
    /Quality degraded\s+Coverage fell 20/,
  ],
  [
    'a peak from an accept',
    [{ coverage: 88 }, { coverage: 78 }, { coverage: 78 }],
    [accept(1)],
    /Peak 78.0%, since the last accept/,
  ],
])('the words agree with the charts for %s', async (_, rows, marks, words) => {
  expect(await (await open(seriesOf(rows, marks))).locator('main').innerText()).toMatch(words);
});

test('conversations of one minute are told apart, with all their responses and a second broken test', async () => {
  const turns = [broke('a'), broke('a', 'b'), {}, {}].map((fields, index) => ({
    ...fields,
    conversation: index < 2 ? 'x' : 'y',
    responseCount: index % 2,
    timestamp: `2025-01-06T09:00:0${index}Z`,
  }));
  const page = await open(seriesOf(turns), {}, { responseCounts: new Map([['y', 6]]) });
  expect(await page.locator('#conversations :is(h3, p)').allInnerTexts()).toEqual([
    'Conversation 2 · 2025-01-06 09:00:02',
    'Held for 6 responses',
    'Conversation 1 · 2025-01-06 09:00:00',
    'Began to fall at response 1 of 1',
  ]);
});

test("every accept can be reached, with its whole reason and the accepted checkpoint's commit", async () => {
  const reason = `${'Because of this and that. '.repeat(30)}The end.`;
  const marks = Array.from({ length: 25 }, (_, index) => ({
    ...accept(index, reason),
    commit: 'f'.repeat(40),
  }));
  const series = seriesOf(
    marks.map(() => ({})),
    marks,
  );
  const section = (await open(series)).locator('section', { hasText: 'Accepted drops' });
  await section.getByText('15 more').click();
  expect(await section.locator('li').last().innerText()).toBe(
    `2025-01-06 09:00 ${series.checkpoints[0].commit.slice(0, 7)}\n\n${reason}`,
  );
  expect(await section.locator('li:visible').count()).toBe(25);
});

test('the keyboard chooses a stretch, opens a point and comes back', async () => {
  const page = await open(project(300));
  const leftmost = async () => {
    await page.locator('#test_count .u-over').hover({ position: { x: 1, y: 20 } });
    return details(page);
  };
  await page.locator('#coverage').focus();
  await press(page, 'End', ...Array(10).fill('Shift+ArrowLeft'), 'Enter');
  expect(await leftmost()).toContain('tests 634');
  await press(page, '0');
  expect(await leftmost()).toContain('tests 200');

  await press(page, 'End', 'Enter');
  expect(await focused(page)).toBe('details');
  await press(page, 'Escape');
  expect([await focused(page), await details(page)]).toEqual(['coverage', '']);
  await press(page, 'Enter', ...Array(7).fill('Tab'));
  expect(await focused(page)).toBe('coverage');
});

test('on a phone a finger hits a mark among 1,500 points and zooms, and all stays on the screen', async () => {
  const page = await open(numbered(1500, [700, 1499]), PHONE);
  const isOnScreen = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return x >= 0 && y >= 0 && x + width <= 390 && y + height <= 740;
  };
  const chart = page.locator('#test_pass_rate .u-over');
  const { width } = await chart.boundingBox();
  await chart.tap({ position: { x: (width * 700) / 1499 + 12, y: 60 } });
  expect(await details(page)).toMatch(/tests 700\s[^]*a long name/);
  expect(await isOnScreen(page.locator('#details'))).toBe(true);
  const { x } = await chart.boundingBox();
  await page.getByRole('button', { name: 'Close' }).tap();

  const session = await page.context().newCDPSession(page);
  const middle = (await chart.boundingBox()).y + 40;
  const touch = (type, ...offsets) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ x: x + width / 2 + offset, y: middle, id })),
    });
  await touch('touchStart', -20, 20);
  for (const spread of [40, 70, 100]) await touch('touchMove', -spread, spread);
  await touch('touchEnd');
  await chart.tap({ position: { x: 1, y: 60 } });
  expect(Number(/tests (\d+)/.exec(await details(page))[1])).toBeCloseTo(600, -2);
  await page.getByRole('button', { name: 'Close' }).tap();

  const errors = page.getByRole('list', { name: 'Latest checkpoints' }).locator('.worse').first();
  await errors.scrollIntoViewIfNeeded();
  expect([await errors.innerText(), await isOnScreen(errors)]).toEqual(['test-broken', true]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
});

test('a tap opens the red dot under it and presses nothing, wherever the chart is on the screen', async () => {
  const page = await open(numbered(12, [2, 11]), PHONE);
  await page.evaluate(`window.clicked = [];
    addEventListener('click', ({ target }) => clicked.push(!!target.closest('.chart')), true);
    document.body.style.paddingTop = '100vh'`);
  const chart = page.locator('#test_pass_rate .u-over');
  for (const top of [420, 60, 300, 600]) {
    await chart.evaluate((over, to) => scrollBy(0, over.getBoundingClientRect().top - to), top);
    const before = await chart.boundingBox();
    const finger = [before.x + (before.width * 2) / 11, before.y + 20];
    await page.touchscreen.tap(...finger);
    await expect.poll(() => page.evaluate('clicked')).toEqual([true]);
    expect(indexIn(await details(page))).toBe(2);
    // A second tap would land on the same point.
    expect([await chart.boundingBox(), await isOnChart(page, ...finger)]).toEqual([before, true]);
    await button(page, 'Close').tap();
    await expect.poll(() => details(page)).toBe('');
    await page.evaluate('clicked.length = 0');
  }

  // Half of the latest dot lies outside the plot.
  const { x, y, width } = await chart.boundingBox();
  await page.touchscreen.tap(x + width + 18, y + 60);
  await expect.poll(async () => indexIn(await details(page))).toBe(11);
});

test.each([
  ['at the foot of a phone', PHONE, 'start'],
  ['at the top of a phone', PHONE, 'end'],
  ['on a desktop', { viewport: { width: 1200, height: 600 } }, 'end'],
])("the panel's buttons stay put, and it stays on the screen, %s", async (_, device, block) => {
  const page = await open(numbered(12, [6]), device);
  const pressAt = (...place) =>
    device.hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place);
  const chart = page.locator('#test_pass_rate .u-over');
  await chart.evaluate((over, edge) => over.scrollIntoView({ block: edge }), block);
  const { x, y, width } = await chart.boundingBox();
  await pressAt(x + (width * 5) / 11, y + 60);
  const places = () =>
    Promise.all(['Next checkpoint', 'Close'].map((name) => button(page, name).boundingBox()));
  const before = await places();
  for (const index of [6, 7]) {
    await pressAt(...middleOf(before[0]));
    await expect.poll(async () => indexIn(await details(page))).toBe(index);
    expect(await places()).toEqual(before);
    const panel = await page.locator('#details').boundingBox();
    expect(panel.y).toBeGreaterThanOrEqual(0);
    expect(panel.y + panel.height).toBeLessThanOrEqual(device.viewport.height);
  }
});

test('a double-click zooms out, and never lands on the panel', async () => {
  const page = await open(numbered(8));
  for (const viewport of [1200, 720, 500].map((width) => ({ width, height: 600 }))) {
    await page.setViewportSize(viewport);
    await page.locator('#coverage').focus();
    await press(page, 'Home', '+', 'Escape');
    const chart = page.locator('#coverage .u-over');
    await expect.poll(async () => (await chart.boundingBox()).width).toBeLessThan(viewport.width - 84);
    const { x, y, width } = await chart.boundingBox();
    // The nearest point is well to the left of the pointer.
    const pointer = [x + width * 0.11, y + 85];
    await page.mouse.click(...pointer);
    expect([indexIn(await details(page)), await isOnChart(page, ...pointer)]).toEqual([0, true]);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await details(page)).toBe('');
    expect(await button(page, 'All').getAttribute('aria-pressed')).toBe('true');
  }
});

test('a drag leaves checkpoints in view, All undoes it on a short history, and a shaky click is a click', async () => {
  const page = await open(numbered(11));
  const { x, y, width } = await page.locator('#coverage .u-over').boundingBox();
  const drag = async (from, to) => {
    await page.mouse.move(x + from, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + to, y + 40, { steps: 2 });
    await page.mouse.up();
  };
  await drag(width * 0.52, width * 0.54);
  expect(await stretch(page)).toEqual([3, 7]);
  await button(page, 'All').click();
  await drag(width * 0.4, width + 60);
  expect(await stretch(page)).toEqual([4, 10]);
  await button(page, 'All').click();

  await drag(width * 0.2, width * 0.2 + 3);
  await page.locator('h1').hover();
  expect(indexIn(await details(page))).toBe(2);
  // The open point stays marked when the pointer has left.
  expect((await page.locator('#coverage .picked').boundingBox()).x).toBeCloseTo(x + width * 0.2, -1);
  await press(page, 'Escape');
  expect(await stretch(page)).toEqual([0, 10]);
});

test('the keys serve an open panel, wherever the focus is', async () => {
  const page = await open(numbered(40, [10, 20]));
  for (const holder of ['#details', '#details a', '#ranges button', '#test_count']) {
    await page.locator('#coverage').focus();
    await press(page, 'End', 'Enter');
    await (holder === '#test_count' ? page.locator(holder).click() : page.locator(holder).first().focus());
    const seen = [];
    for (const key of ['End', 'PageUp', 'Home', 'PageDown', 'ArrowRight'])
      seen.push(indexIn(await press(page, key)));
    expect(seen, holder).toEqual([39, 20, 0, 10, 11]);
    expect([await press(page, 'Escape'), await page.evaluate('scrollY')], holder).toEqual(['', 0]);
  }
  // Enter still belongs to the button that has the focus.
  await press(page, 'Home', 'Enter');
  await button(page, 'Next checkpoint').focus();
  expect(indexIn(await press(page, 'Enter', 'Enter'))).toBe(2);
});

test('zooming and moving with the keyboard keep the checkpoint', async () => {
  const page = await open(numbered(300, [100]));
  await page.locator('#coverage').focus();
  await press(page, 'PageUp');
  for (const key of ['+', '+', '-', '0', '+']) expect(indexIn(await press(page, key)), key).toBe(100);
  expect(indexIn(await press(page, 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Enter'))).toBe(98);
  expect(indexIn(await press(page, 'End', 'ArrowLeft', 'PageUp', 'Enter'))).toBe(100);
  expect(await focused(page)).toBe('details');
});

test('the axis names the year at its start and where it changes, also when zoomed in', async () => {
  const days = Array.from({ length: 200 }, (_, day) => ({
    timestamp: new Date(Date.UTC(2024, 8, 1 + day)).toISOString(),
  }));
  const page = await open(seriesOf(days));
  await page.locator('#coverage canvas').evaluate((canvas) => {
    window.written = [];
    canvas.getContext('2d').fillText = (text) => window.written.push(text);
  });
  const yearsAfter = async (name) => {
    await button(page, name).click();
    return (await page.evaluate('written.splice(0)')).join(' ').match(/20\d\d/g);
  };
  expect(await yearsAfter('Last 100')).toEqual(['2024', '2025']);
  expect(await yearsAfter('Zoom in')).toEqual(['2025']);
});

test('coverage and pass rate both show where both are at 100%', async () => {
  const turns = Array.from({ length: 8 }, (_, responseCount) => ({
    conversation: 'x',
    responseCount,
    coverage: 100,
  }));
  const page = await open(seriesOf(turns), { colorScheme: 'light' });
  for (const colour of [COVERAGE_BLUE.light, PASS_RATE_TEAL])
    expect(await pixels(page, '#conversations', colour)).toBeGreaterThan(100);
});

test.each([
  ['no checkpoint', [], 0],
  ['one checkpoint', [{}], 2],
  [
    'gaps and no coverage',
    [{ coverage: null }, { coverage: null, test_pass_rate: null }, { coverage: null }],
    1,
  ],
  ['only partial runs', [1, 2].map((count) => ({ partial: true, responseCount: count })), 1],
])('%s', async (_, rows, charts) => {
  const page = await open(seriesOf(rows));
  expect(await page.locator('canvas').count()).toBe(charts);
  expect(await page.locator('main').innerText()).not.toMatch(/NaN|undefined|null/);
});
