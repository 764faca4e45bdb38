import { expect, onTestFinished, test } from 'vitest';
import { renderComment } from '../../src/render/comment.js';
import { launchBrowser } from '../support/browser.js';
import { showComment } from '../support/comment-page.js';
import { counting, judgeSeries } from '../support/verdicts.js';

test('real Mermaid draws the chart in the colours of its legend', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const verdict = judgeSeries([90, 91, 88, 70].map((coverage) => ({ ...counting(9, 1), coverage })));
  const page = await showComment(browser, renderComment(verdict));
  const lines = await page
    .locator('svg .plot path')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('stroke')));
  expect(lines).toEqual(['#2f81f7', '#2da44e']);
  expect(await page.locator('table tbody tr').count()).toBe(3);
});
