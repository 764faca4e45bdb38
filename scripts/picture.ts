// Renders the README's picture: the comment that the real bundle posts on the demo's degraded pull request.
import { launchBrowser } from '../__tests__/support/browser.js';
import { showComment } from '../__tests__/support/comment-page.js';
import { playDemo } from './demo/play.js';

let picture: string | undefined;
await playDemo(({ comment, outputs }) => {
  if (outputs.status === 'degraded') picture ??= comment;
});
if (!picture) throw new Error('The demo never degraded.');

const browser = await launchBrowser();
const page = await showComment(browser, picture);
await page.locator('article').screenshot({ path: 'docs/comment.png' });
await browser.close();
