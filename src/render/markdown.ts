// The only ways in which users' text enters Markdown.
import { grouped } from '../base/wording.js';
import { oneLine } from './plain.js';

const ZERO_WIDTH_SPACE = '\u200b';

/** A code span: GitHub finds no markup, mention or link inside one. Not for table cells. */
export function code(text: string, limit = 200): string {
  const line =
    oneLine(text, limit).replaceAll('##[', '## [').replaceAll('<!--', `<!${ZERO_WIDTH_SPACE}--`) || ' ';
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** Running text. GitHub finds mentions, issue numbers, links and emoji after unescaping, so those are split. */
export function prose(text: string, limit = 500): string {
  return oneLine(text, limit)
    .replace(/[@#]|<!|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*_[\]<>|~&$#]|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)] )/, '$1\\$2');
}

/** `label` is Markdown already. */
export function link(label: string, url: string | undefined): string {
  return url
    ? `[${label}](${url.replace(/[()\s<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`)})`
    : label;
}

/** The first column is aligned left and the rest right. Cells are Markdown already. */
export function table([head = [], ...rows]: string[][]): string {
  const rule = head.map((_, index) => (index === 0 ? ':--' : '--:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A table whose cells may be users' text. A sign needs no escape inside a cell. */
export function proseTable(rows: string[][]): string {
  return table(rows.map((cells) => cells.map((cell) => prose(cell, 200).replace(/^\\(?=[-+])/, ''))));
}

/** `summary` must be our own words. */
export function folded(summary: string, blocks: string[]): string {
  return `<details><summary>${summary}</summary>\n\n${paragraphs(blocks)}\n\n</details>`;
}

export function paragraphs(blocks: (string | false | null | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** The last bullet of a list that leaves `count` items out; or none. */
export function moreBullet(count: number): string[] {
  return count > 0 ? [`- … and ${grouped(count)} more`] : [];
}

/** The first `most` items as bullets, and the exact number of those left out. */
export function bulletList<Item>(items: Item[], most: number, write: (item: Item) => string): string {
  return [...items.slice(0, most).map((item) => `- ${write(item)}`), ...moreBullet(items.length - most)].join(
    '\n',
  );
}
