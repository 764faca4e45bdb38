// Every name that a user's workflow, script or configuration can depend on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { buildProgram } from '../../src/cli/program.js';
import { Project, REPOSITORY } from './project.js';
import { suite } from './verdicts.js';
import { junitOf, lcovOf } from './written-reports.js';

/** Such as `findings[].rule: string`. A value that is null says nothing of its type. */
function pathsOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => pathsOf(item, `${path}[]`));
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => [
    `${path}.${key}`,
    ...pathsOf(item, `${path}.${key}`),
  ]);
}

function optionsOf({ properties = {} }, path) {
  return Object.entries(properties).flatMap(([key, option]) => [
    `${path}.${key}`,
    ...optionsOf(option, `${path}.${key}`),
  ]);
}

async function printedJson() {
  const reports = (tests, covered) => ({
    'junit.xml.txt': junitOf(suite('a.test.js', ...tests)),
    'lcov.info.txt': lcovOf(covered),
  });
  const project = Project.inGit({
    '.gitignore': 'junit.xml\nlcov.info\n',
    '.quality-ratchet.json': { run: 'node copy.cjs', checks: { test: 'node copy.cjs' } },
    'copy.cjs':
      "for (const name of ['junit.xml', 'lcov.info']) require('fs').writeFileSync(name, require('fs').readFileSync(`${name}.txt`));",
    'a.test.js': '',
    ...reports(['x', '!y', '!z'], 90),
  });
  const printed = [];
  const call = async (...args) =>
    printed.push(...pathsOf((await project.json(args)).json, `json ${args[0]}`));
  await call('guard', '--', process.execPath, '--version');
  await call('record', '-r', '1');
  project.write({
    ...reports(['!x', 'y', '!z'], 50),
    'src/lib.js': '// @ts-ignore\n' + 'work();\n'.repeat(99),
  });
  await call('record', '-r', '2');
  for (const command of ['check', 'stats', 'report']) await call(command);
  await call('inspect', 'junit.xml', 'lcov.info');
  await call('accept', '--reason', 'Intended.');
  await call('init', '--dry-run');
  await call('reset', '--yes');
  await call('accept', '--reason', 'There is nothing to accept.');
  return printed;
}

export async function publicNames() {
  const read = (name) => parse(readFileSync(join(REPOSITORY, name), 'utf8'));
  const { inputs, outputs } = read('action.yml');
  const names = [
    ...Object.entries(inputs).map(([name, input]) => `input ${name}=${input.default ?? ''}`),
    ...Object.keys(outputs).map((name) => `output ${name}`),
    ...buildProgram(() => {}).commands.flatMap((command) =>
      command.options.map(({ flags }) => `flag ${command.name()} ${flags}`),
    ),
    ...optionsOf(read('quality-ratchet.schema.json'), 'configuration'),
    ...(await printedJson()),
  ];
  return [...new Set(names)].sort();
}
