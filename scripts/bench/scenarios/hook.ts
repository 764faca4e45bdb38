import { deepStrictEqual, match } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeJunit } from '../big-reports.js';
import { CLI, type Contender, type Scenario } from '../measure.js';

const PACKAGES = join(import.meta.dirname, '../../../node_modules');
const VITEST = join(PACKAGES, 'vitest/vitest.mjs');

type Response = Pick<Contender, 'args' | 'input' | 'before'>;

/** Commits the folder and starts a conversation in it. Returns what makes a contender of a response. */
function startConversation(folder: string): (edit?: () => void) => Response {
  const git = (...args: string[]): unknown => execFileSync('git', args, { cwd: folder, stdio: 'ignore' });
  const transcript = join(folder, 'transcript.log');
  const event = (name: string): string =>
    JSON.stringify({
      hook_event_name: name,
      session_id: 'bench',
      cwd: folder,
      transcript_path: transcript,
      stop_hook_active: false,
    });
  writeFileSync(join(folder, '.gitignore'), '*.log\njunit.xml\nnode_modules\ncoverage\n');
  // git reads a file again for as long as it is no older than the index.
  execFileSync('sleep', ['1']);
  git('init');
  git('add', '--all');
  const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid'];
  git(...author, 'commit', '--no-gpg-sign', '--message=Start');
  const options = { input: event('SessionStart'), encoding: 'utf8', stdio: 'pipe' } as const;
  match(execFileSync(process.execPath, [CLI, 'hook'], options), /baseline was taken/);

  return (edit) => ({
    args: [CLI, 'hook'],
    input: event('Stop'),
    before() {
      appendFileSync(transcript, 'a response\n');
      edit?.();
    },
  });
}

export const hook: Scenario = {
  title: 'The hook, with nothing to run in a repository of 1,000 files',
  rounds: 31,
  prepare(folder) {
    mkdirSync(join(folder, 'src'));
    for (let index = 0; index < 1000; index++)
      writeFileSync(join(folder, `src/${index}.js`), `// ${index}\n`);
    writeJunit(join(folder, 'tests.txt'), { tests: 100 });
    const config = {
      run: 'cp tests.txt junit.xml && echo ran >> runs.log',
      tests: 'junit.xml',
      maxResponses: 1000,
    };
    writeFileSync(join(folder, '.quality-ratchet.json'), JSON.stringify(config));
    const response = startConversation(folder);
    const verify = (stdout: string): void =>
      deepStrictEqual([stdout, readFileSync(join(folder, 'runs.log'), 'utf8')], ['{}\n', 'ran\n']);
    const editReadme = (): void => appendFileSync(join(folder, 'README.md'), 'More prose.\n');

    return [
      { label: 'floor: Node starts', args: ['--eval', '0'] },
      { label: 'nothing changed', ...response(), verify, maxRatio: 3 },
      { label: 'the README changed', ...response(editReadme), verify, maxRatio: 3 },
    ];
  },
};

/** A Vitest project of 50 modules, each with a file of 10 tests. */
function suiteConversation(folder: string): { respond: (sum: string) => Response; restore: () => void } {
  const source = (sum: string): string => `export const add = (a, b) => ${sum};\n`;
  const write = (index: number, sum: string): void =>
    writeFileSync(join(folder, `m${index}.js`), source(sum));
  for (let index = 0; index < 50; index++) {
    write(index, 'a + b');
    writeFileSync(
      join(folder, `m${index}.test.js`),
      `import { expect, test } from 'vitest';\nimport { add } from './m${index}.js';\n` +
        "test.each([...Array(10).keys()])('adds %i', (n) => expect(add(n, 1)).toBe(n + 1));\n",
    );
  }
  const manifest = { type: 'module', scripts: { test: 'vitest run' }, devDependencies: { vitest: '*' } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, '.quality-ratchet.json'), JSON.stringify({ maxResponses: 1000 }));
  symlinkSync(PACKAGES, join(folder, 'node_modules'));
  const response = startConversation(folder);
  let edits = 0;
  return {
    respond: (sum) => response(() => write(7, `${sum} /* ${++edits} */`)),
    restore: () => write(7, 'a + b'),
  };
}

const passes = (stdout: string): void => match(stdout, /500 passed/);
const isSilent = (stdout: string): void => deepStrictEqual(stdout, '{}\n');

export const hookBreak: Scenario = {
  title: 'The hook, after a break in one module of a suite of 50 files',
  time: 'wall',
  rounds: 5,
  prepare(folder) {
    const { respond, restore } = suiteConversation(folder);
    const blocks = (stdout: string): void => match(stdout, /"decision":"block".*m7\.test\.js/);
    return [
      { label: 'vitest run', args: [VITEST, 'run'], before: restore, verify: passes },
      { label: 'a break', ...respond('a - b'), verify: blocks, maxRatio: 0.4 },
      { label: 'its fix', ...respond('b + a'), verify: isSilent },
    ];
  },
};

export const hookGood: Scenario = {
  title: 'The hook, after a good change to one module of a suite of 50 files',
  time: 'wall',
  rounds: 5,
  prepare(folder) {
    const { respond } = suiteConversation(folder);
    return [
      { label: 'vitest run --coverage', args: [VITEST, 'run', '--coverage'], verify: passes },
      { label: 'a good response', ...respond('a + b'), verify: isSilent, maxRatio: 1.2 },
    ];
  },
};
