import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandsOf } from '../../src/analysis/shell.js';
import { buildProgram } from '../../src/cli/program.js';
import { configOf } from '../../src/config/parse.js';
import { RULE_IDS } from '../../src/engine/model/settings.js';
import { allBlocks, PAGES, read } from '../support/manual.js';
import { REPOSITORY } from '../support/project.js';

test('every configuration in the manual is valid', () => {
  const examples = allBlocks('json');
  expect(examples.length).toBeGreaterThan(8);
  for (const text of examples) expect(() => configOf(JSON.parse(text), 'an example'), text).not.toThrow();
});

test("the CLI's own parser takes every command in the manual", () => {
  const calls = allBlocks('sh')
    .flatMap(commandsOf)
    .map((words) => words.map(({ text }) => text))
    .filter(([program]) => program === 'quality-ratchet');
  const parsed = calls.map(([, ...args]) => {
    const program = buildProgram(() => undefined);
    let reached;
    for (const command of program.commands) command.action(() => void (reached = command.name()));
    program.parse(args, { from: 'user' });
    return reached;
  });
  expect(calls.length).toBeGreaterThan(15);
  expect(parsed).toEqual(calls.map(([, name]) => name));
});

test('every rule is in the manual', () => {
  for (const id of RULE_IDS) expect(read('docs/verdict.md')).toContain(`- \`${id}\`:`);
});

test.each(PAGES)('%s links to pages and headings that exist', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(REPOSITORY, target))) return true;
    const headings = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
    return anchor !== undefined && !headings.includes(anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
