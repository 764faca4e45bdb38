import { ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeJunit } from '../big-reports.js';
import { inspect } from '../contenders.js';
import { CLI, type Contender, type Scenario } from '../measure.js';

const MAX_DETAIL_BYTES = 2e6;

export const record: Scenario = {
  title: '100,000 tests against a baseline of 100,000 (stored detail is checked to be under 2 MB)',
  prepare(folder) {
    const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder });
    const [history, saved] = [join(folder, '.claude'), join(folder, 'baseline')];
    const answer = writeJunit(join(folder, 'same.xml'), { tests: 100_000 });
    writeJunit(join(folder, 'renamed.xml'), { tests: 100_000, verb: 'accepts' });
    writeFileSync(join(folder, '.gitignore'), '*\n');
    run('git', 'init', '--quiet');
    run(
      'git',
      '-c',
      'user.name=Bench',
      '-c',
      'user.email=bench@example.invalid',
      'commit',
      '--allow-empty',
      '-m',
      'Start',
    );
    run(process.execPath, CLI, 'record', '--tests', 'same.xml');
    cpSync(history, saved, { recursive: true });

    const recording = (label: string, file: string): Contender => ({
      label,
      args: [CLI, 'record', '--json', '--tests', file],
      maxRatio: 2,
      before() {
        rmSync(history, { recursive: true });
        cpSync(saved, history, { recursive: true });
      },
      verify(stdout) {
        const { status } = JSON.parse(stdout);
        ok(status === 'ok' || status === 'warning', `The verdict is ${status}.`);
        const detail = join(history, 'quality_history.detail');
        for (const name of readdirSync(detail)) ok(statSync(join(detail, name)).size < MAX_DETAIL_BYTES);
      },
    });
    return [
      inspect('same.xml', answer),
      recording('record', 'same.xml'),
      recording('record, every test renamed', 'renamed.xml'),
    ];
  },
};
