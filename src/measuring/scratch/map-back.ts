import { pathToFileURL } from 'node:url';
import type { Results } from '../../engine/model/results.js';

/** Results from a copy, as the same run would have given them in the user's folder: names can hold the working directory. */
export function mapBack<Found extends Results>(found: Found, copy: string, original: string): Found {
  const spellings = [(path: string): string => pathToFileURL(path).href, (path: string): string => path];
  const pairs = spellings.map((spell) => [spell(copy), spell(original)] as const);
  const mapped = (text: string): string =>
    pairs.reduce((result, [from, to]) => result.replaceAll(from, () => to), text);
  const tests = found.tests?.map((test) => ({
    ...test,
    suite: mapped(test.suite),
    name: mapped(test.name),
    ...(test.message !== undefined && { message: mapped(test.message) }),
  }));
  return { ...found, tests: tests ?? null, notices: found.notices.map(mapped) };
}
