import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Invocation, RunRequest, Runner } from './runner.js';

export function detectGo(cwd: string): Runner | null {
  if (!existsSync(join(cwd, 'go.mod'))) return null;
  return {
    id: 'go',
    command: 'go test ./...',
    viaTestScript: false,
    invocation: (options) => Promise.resolve(invocation(options)),
  };
}

function invocation({ folder }: RunRequest): Invocation {
  const events = join(folder, 'go-test.jsonl');
  const profile = join(folder, 'cover.out');
  const progress = progressOfEvents();
  return {
    program: 'go',
    args: ['test', '-json', `-coverprofile=${profile}`, './...'],
    env: { GOPROXY: 'off' },
    digestStdout(text) {
      appendFileSync(events, text);
      return progress(text);
    },
    reports: [{ tests: events, coverage: profile }],
    notices: [],
  };
}

const Event = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    Action: v.string(),
    Package: v.optional(v.string(), ''),
    Test: v.optional(v.string()),
    Output: v.optional(v.string(), ''),
  }),
);

/** Turns events back into what plain `go test` prints: a line a package, and the output of failed tests. */
function progressOfEvents(): (text: string) => string {
  const heldBack = new Map<string, string>();
  let unfinishedLine = '';

  const show = (line: string): string => {
    const event = v.safeParse(Event, line);
    if (!event.success) return `${line}\n`;
    const { Action, Package, Test, Output } = event.output;
    if (Test === undefined) return /^(PASS\n|FAIL\n|coverage: )/.test(Output) ? '' : Output;
    const key = `${Package} ${Test}`;
    const held = heldBack.get(key) ?? '';
    if (Action === 'output' && !Output.startsWith('=== ')) heldBack.set(key, held + Output);
    if (['pass', 'skip', 'fail'].includes(Action)) heldBack.delete(key);
    return Action === 'fail' ? held : '';
  };

  return (text) => {
    const lines = (unfinishedLine + text).split('\n');
    unfinishedLine = lines.pop() ?? '';
    return lines.map(show).join('');
  };
}
