import { expect, it } from 'vitest';
import { historyName, slugOf } from '../../src/action/names.js';

it('gives names that differ only in case or punctuation safe slugs of their own', () => {
  const names = [
    'api',
    'API',
    'a/b',
    'a-b',
    'a b',
    'a--b',
    '..',
    '日本語',
    '中文',
    'x'.repeat(300),
    'x'.repeat(301),
  ];
  const slugs = names.map(slugOf);
  expect(new Set(slugs).size).toBe(names.length);
  for (const slug of slugs) expect(slug).toMatch(/^[a-z0-9][\w-]{0,48}$/);
});

it("makes no track's name the prefix of another's cache keys", () => {
  const main = historyName({ name: 'api', branch: 'main' });
  const others = [
    { name: 'api-v2', branch: 'main' },
    { name: 'api', branch: 'main-2' },
    { name: 'api', branch: 'main', pull: { number: 1, fork: true } },
  ];
  expect(others.map(historyName).filter((name) => name.startsWith(main))).toEqual([]);
});
