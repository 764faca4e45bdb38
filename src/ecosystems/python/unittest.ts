import type { Runner } from '../runner.js';
import { testToolOf, unittestFiles } from './test-tool.js';
import { reportedSession, splitPythonCall } from './unittest-session.js';

export const unittestRunner: Runner = {
  id: 'unittest',
  name: 'unittest',
  async open(cwd) {
    if ((await testToolOf(cwd)) !== 'unittest') return null;
    // unittest's own discovery passes over a folder that has no __init__.py.
    return reportedSession({
      tool: 'unittest',
      command: 'python -m unittest',
      start: async (folder) => ({ files: await unittestFiles(folder) }),
    });
  },
  recognise(command, words) {
    const { python, rest } = splitPythonCall(words);
    const [flag, module, ...args] = rest;
    if (flag !== '-m' || module !== 'unittest') return null;
    return reportedSession({ tool: 'unittest', command, python, start: () => ({ module, args }) });
  },
};
