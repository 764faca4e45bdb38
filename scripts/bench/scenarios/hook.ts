import { deepStrictEqual, match } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeJunit } from '../big-reports.js';
import { CLI, type Scenario } from '../measure.js';

export const hook: Scenario = {
  title: 'The hook, when nothing has changed in a repository of 1,000 files',
  rounds: 31,
  prepare(folder) {
    const git = (...args: string[]): unknown => execFileSync('git', args, { cwd: folder, stdio: 'ignore' });
    const [transcript, runs] = ['transcript.log', 'runs.log'].map((name) => join(folder, name));
    const event = (name: string): string =>
      JSON.stringify({
        hook_event_name: name,
        session_id: 'bench',
        cwd: folder,
        transcript_path: transcript,
        stop_hook_active: false,
      });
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
    writeFileSync(join(folder, '.gitignore'), '*.log\njunit.xml\n');
    // git reads a file again for as long as it is no older than the index.
    execFileSync('sleep', ['1']);
    git('init');
    git('add', '--all');
    git(
      '-c',
      'user.name=Bench',
      '-c',
      'user.email=bench@example.invalid',
      'commit',
      '--no-gpg-sign',
      '--message=Start',
    );
    match(
      execFileSync(process.execPath, [CLI, 'hook'], { input: event('SessionStart'), encoding: 'utf8' }),
      /baseline was taken/,
    );

    return [
      { label: 'floor: Node starts', args: ['--eval', '0'] },
      {
        label: 'hook',
        args: [CLI, 'hook'],
        input: event('Stop'),
        before: () => appendFileSync(transcript, 'a response\n'),
        verify: (stdout) => deepStrictEqual([stdout, readFileSync(runs, 'utf8')], ['{}\n', 'ran\n']),
        maxRatio: 3,
      },
    ];
  },
};
