// What the reports say of a history that the bundle wrote. The cases are in engine/answers.test.ts.
import { expect, test } from 'vitest';
import { newProject, tests } from '../support/agents-project.js';

const covered = (...files) => ({
  'coverage.txt': files.map((file) => `SF:${file}\nDA:1,1\nDA:2,1\nend_of_record\n`).join(''),
});

test('a test that was added to a red suite and broke, and a file that no test loads any more', async () => {
  const project = newProject();
  const record = async (files) => {
    project.commit(files);
    await project.cli(['record']);
    return project.git('rev-parse', 'HEAD').trim();
  };
  const sources = ['kept.js', 'unloaded.js', 'deleted.js'];
  const start = await record({
    ...covered(...sources),
    ...Object.fromEntries(sources.map((file) => [file, 'a();\nb();\n'])),
  });
  await record(tests('!x', 'y', 'late'));
  project.git('rm', 'deleted.js');
  // One test more, so that the counts cannot show which broke.
  const commit = await record({ ...tests('x', 'y', '!late', 'later'), ...covered('kept.js') });

  const { markdown, since } = (await project.json(['report', '--since', start])).json;
  expect(markdown).toMatch(
    new RegExp(`Still degraded[^#]*broke at commit ${commit.slice(0, 7)} still fails`),
  );
  expect(markdown).toContain(`${commit.slice(0, 7)}: 1 more test broke. \`a.test.js > late\`.`);
  expect(since).toMatchObject({
    broken: [{ test: 'a.test.js > late', commit }],
    coverage_lost: [{ path: 'unloaded.js', after: { covered: 0, total: 2 } }],
  });
});
