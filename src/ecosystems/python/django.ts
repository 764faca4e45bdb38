import { basename, resolve } from 'node:path';
import { readText } from '../../base/read-text.js';
import type { Runner } from '../runner.js';
import { testToolOf } from './test-tool.js';
import { reportedSession, splitPythonCall } from './unittest-session.js';

export const djangoRunner: Runner = {
  id: 'django',
  name: 'Django',
  async open(cwd) {
    if ((await testToolOf(cwd)) !== 'django') return null;
    return reportedSession({
      tool: 'django',
      command: 'python manage.py test',
      start: () => ({ script: 'manage.py', args: testArguments([]) }),
    });
  },
  recognise(command, words, cwd) {
    const { python, rest } = splitPythonCall(words);
    const [script = '', action, ...args] = rest;
    // Flask projects have a manage.py too.
    if (basename(script) !== 'manage.py' || action !== 'test') return null;
    if (!/django/i.test(readText(resolve(cwd, script)) ?? '')) return null;
    const start = { script, args: testArguments(args) };
    return reportedSession({ tool: 'django', command, python, start: () => start });
  },
};

/** Nobody can answer whether to delete an old test database, and coverage would miss parallel workers. */
function testArguments(own: string[]): string[] {
  const isParallel = own.some((word) => word.startsWith('--parallel'));
  return ['test', '--noinput', ...own, ...(isParallel ? ['--parallel=1'] : [])];
}
