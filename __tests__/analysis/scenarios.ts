// Runs many small changes through real git at the cost of one: each lives in a folder of its own.
import { beforeAll, expect, test } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { readDiff } from '../../src/git/diff.js';
import { Project } from '../support/project.js';

export const CONTEXT = { coverage: null, configPath: '.quality-ratchet.json', historyPath: 'history.json' };

/** Each weakening as `file:line description`. */
export const weakenings = (change) =>
  change.weakenings.map(({ file, line, description }) => `${file}${line ? `:${line}` : ''} ${description}`);

/**
 * `table` maps a test's name to `[files, ...expected]`, and `files` maps a path to `[before, after]`.
 * A side is text, an object to write as JSON, or `null`; `after` may be a function of `before`.
 */
export function scenarios(table, read = weakenings) {
  const rows = Object.entries(table);
  const side = (pick) =>
    Object.fromEntries(
      rows.flatMap(([, [files]], index) =>
        Object.entries(files).map(([path, sides]) => [`${index}/${path}`, pick(sides)]),
      ),
    );
  let project;
  beforeAll(() => {
    project = Project.inGit(side(([before]) => before));
    project.commit(side(([before, after]) => (typeof after === 'function' ? after(before) : after)));
  });
  const tree = (commit, [files], index, which) =>
    Object.values(files).some((sides) => sides[which] !== null) ? `${commit}:${index}` : EMPTY_TREE;

  rows.forEach(([name, row], index) =>
    test(name, async () => {
      const [from, to] = [tree('HEAD~', row, index, 0), tree('HEAD', row, index, 1)];
      const diff = await readDiff(project.root, from, to);
      expect(diff.files).not.toEqual([]);
      expect(await read(await describeChange(diff, CONTEXT), diff)).toEqual(row.slice(1));
    }),
  );
}

const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

/** An `after` that replaces text. */
export const swap = (from, to) => (text) => {
  expect(text).toContain(from);
  return text.replace(from, () => to);
};

export const lines = (...rows) => `${rows.join('\n')}\n`;
