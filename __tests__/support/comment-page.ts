// Shows a comment much as GitHub does: its stylesheet, and real Mermaid.
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { REPOSITORY } from './project.js';

const FRAME = `body { margin: 0; }
.markdown-body { box-sizing: border-box; width: 800px; padding: 16px; font-size: 14px; border: 1px solid #8885; border-radius: 6px; }
.markdown-body pre:has(svg) { background: none; padding: 0; }`;

export async function showComment(browser, markdown, colorScheme = 'light') {
  const page = await browser.newPage({ colorScheme, deviceScaleFactor: 1.5 });
  await page.setContent(
    `<!doctype html><article class="markdown-body">${new MarkdownIt({ html: true }).render(markdown)}</article>`,
  );
  await page.addStyleTag({ path: join(REPOSITORY, 'node_modules/github-markdown-css/github-markdown.css') });
  await page.addStyleTag({ content: FRAME });
  await page.addScriptTag({ path: join(REPOSITORY, 'node_modules/mermaid/dist/mermaid.min.js') });
  await page.evaluate(
    async (theme) => {
      globalThis.mermaid.initialize({ startOnLoad: false, theme });
      await globalThis.mermaid.run({ querySelector: 'code.language-mermaid' });
    },
    colorScheme === 'dark' ? 'dark' : 'default',
  );
  return page;
}
