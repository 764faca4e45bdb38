import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULE_IDS } from '../../src/engine/model/settings.js';
import { CLI, Project, REPOSITORY, run } from '../support/project.js';

const PAGES = ['README.md', ...readdirSync(join(REPOSITORY, 'docs')).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);
const read = (page) => readFileSync(join(REPOSITORY, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);

test('every workflow in the docs passes actionlint, with the inputs that the action has', async () => {
  const workflows = PAGES.flatMap((page) => blocks(page, 'yaml')).map((text) =>
    text.replaceAll('OWNER/quality-ratchet@v1', './'),
  );
  const files = Object.fromEntries(workflows.map((text, index) => [`.github/workflows/${index}.yml`, text]));
  const project = Project.inGit({ ...files, 'action.yml': read('action.yml'), 'dist/action/index.js': '' });
  expect(workflows.length).toBeGreaterThan(4);
  expect(await run('actionlint', [], { cwd: project.root })).toMatchObject({ code: 0, stdout: '' });
});

test.each([['actionlint'], ['zizmor', '--offline', '.github', 'action.yml']])(
  "this repository's workflows pass %s",
  async (program, ...args) => {
    const { code, stdout } = await run(program, args, { cwd: REPOSITORY });
    expect(code, stdout).toBe(0);
  },
);

test('the walkthrough does what its comments say', async () => {
  const script = blocks('docs/walkthrough.md', 'sh').join('');
  const promised = [...script.matchAll(/^quality-ratchet .*# (.*)$/gm)].map(([, words]) => words);
  const define = `ratchet() { echo '<step>'; "$NODE" "$CLI" "$@"; }\n`;
  const options = { cwd: new Project().root, env: { NODE: process.execPath, CLI } };
  const { stdout } = await run(
    'sh',
    ['-c', define + script.replace(/^quality-ratchet /gm, 'ratchet ')],
    options,
  );
  expect(stdout.split('<step>').slice(1)).toEqual(promised.map((words) => expect.stringContaining(words)));
  expect(promised.length).toBeGreaterThan(5);
});

test('every rule is in the manual', () => {
  for (const id of RULE_IDS) expect(read('docs/rules.md')).toContain(`| \`${id}\``);
});

describe.each(PAGES)('%s', (page) => {
  test('links to pages and headings that exist', () => {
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
});
