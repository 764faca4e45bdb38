import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './project.js';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(REPOSITORY, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

export const read = (page) => readFileSync(join(REPOSITORY, page), 'utf8');

/** The code blocks in one language. */
export const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\r?\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);

export const allBlocks = (language) => PAGES.flatMap((page) => blocksIn(read(page), language));
