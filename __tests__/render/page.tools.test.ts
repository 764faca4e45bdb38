// The page in a real browser, opened from disk as people open it.
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { readPageAssets } from '../../src/pipeline/page-assets.js';
import { DEFAULT_SETTINGS } from '../../src/engine/settings.js';
import { renderPage } from '../../src/render/page.js';
import { launchBrowser } from '../support/browser.js';
import { Project } from '../support/project.js';
import { accept, HOSTILE, project, seriesOf } from './sample-series.js';

const COVERAGE_BLUE = { light: [37, 99, 235], dark: [110, 168, 254] };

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

async function open(series, options = {}) {
  const folder = new Project({ 'trend.html': renderPage(series, DEFAULT_SETTINGS, readPageAssets()) });
  const url = pathToFileURL(folder.path('trend.html')).href;
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, offline: true, ...options });
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  return page;
}

const details = (page) => page.locator('#details').innerText();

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

test('draws the figures with their errors and accepts, in light and in dark', async () => {
  const page = await open(project(100), { colorScheme: 'light' });
  expect(await page.locator('#over-time canvas').count()).toBe(3);
  expect(await pixels(page, '#coverage', COVERAGE_BLUE.light)).toBeGreaterThan(500);
  expect(await pixels(page, '#coverage', [207, 34, 46])).toBeGreaterThan(100);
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
  expect(await details(page)).toMatch(/60\.0% covered[^]*Coverage fell\./);
  await page.locator('h1').hover();
  expect(await details(page)).toBe('');
});

test('the keyboard reaches every point, and jumps between findings', async () => {
  const page = await open(project(100));
  expect(await press(page, 'Tab')).toContain('2025-01-10 12:00');
  expect(await press(page, 'ArrowLeft')).toContain('2025-01-10 11:00');
  expect(await press(page, 'PageUp')).toContain('Accepted: The legacy importer');
  expect(await press(page, 'Home', 'ArrowLeft')).toContain('2025-01-06 09:00');
  expect(await press(page, 'PageDown')).toMatch(/response 10[^]*4 tests that passed/);
  expect(await press(page, 'Escape')).toBe('');
  expect(await press(page, 'Tab', 'Tab', 'Tab', 'Home')).toMatch(/2025-01-10 03:00[^]*response 0/);
});

test('each conversation has a chart that tells where it fell', async () => {
  const page = await open(project(120));
  expect(await page.locator('#conversations canvas').count()).toBe(6);
  await page.getByText('Show earlier conversations').click();
  const [held, fell] = ['Held for 14 responses', 'Began to fall at response 10 of 14'];
  const outcomes = await page.locator('#conversations p').allInnerTexts();
  expect(outcomes).toEqual([fell, held, held, fell, held, held, fell, held]);
  expect(await page.getByText('Show earlier conversations').isVisible()).toBe(false);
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
  });
  const rows = HOSTILE.map((text, index) => ({ ...fields(text), response_count: index }));
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await open(seriesOf(rows, [accept(2, HOSTILE[1])]), phone);
  await page.locator('#coverage .u-over').tap();
  for (const text of HOSTILE.slice(0, 3)) {
    expect(await details(page)).toContain(text);
    expect(await page.getByRole('table', { name: 'Flakiest tests' }).innerText()).toContain(text);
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
  expect(await page.locator('*').count()).toBeLessThan(500);
  await page.getByRole('button', { name: 'Last 100', exact: true }).click();
  await page.locator('#test_count .u-over').hover({ position: { x: 2, y: 20 } });
  expect(await details(page)).toContain('15,050 tests');

  await page.getByRole('button', { name: 'All' }).click();
  expect(await press(page, 'Tab', 'Home', 'ArrowRight', 'ArrowRight')).toContain('203 tests');
  expect(await press(page, 'End', 'ArrowLeft')).toContain('15,197 tests');
});

test.each([
  ['no checkpoint', [], 0],
  ['one checkpoint', [{}], 2],
  [
    'gaps and no coverage',
    [{ coverage: null }, { coverage: null, test_pass_rate: null }, { coverage: null }],
    1,
  ],
  ['only partial runs', [1, 2].map((count) => ({ partial: true, response_count: count })), 1],
])('%s', async (_, rows, charts) => {
  const page = await open(seriesOf(rows));
  expect(await page.locator('canvas').count()).toBe(charts);
  expect(await page.locator('main').innerText()).not.toMatch(/NaN|undefined|null/);
});
