import { detectGo } from './go.js';
import { detectJavaScript } from './javascript/detect.js';
import { detectPytest } from './python/pytest.js';
import type { Runner, RunnerId } from './runner.js';

export type { Runner } from './runner.js';

// In a project of several languages the first match wins. pytest is last, as a stray test file is enough for it.
const DETECTORS: Record<RunnerId, (cwd: string) => Runner | null | Promise<Runner | null>> = {
  vitest: detectJavaScript,
  jest: detectJavaScript,
  node: detectJavaScript,
  go: detectGo,
  pytest: detectPytest,
};

export async function detectRunner(cwd: string): Promise<Runner | null> {
  for (const detect of new Set(Object.values(DETECTORS))) {
    const runner = await detect(cwd);
    if (runner) return runner;
  }
  return null;
}

/** The runner that a plan names, or the one of its language that has taken its place. */
export async function findRunner(id: RunnerId, cwd: string): Promise<Runner | null> {
  return DETECTORS[id](cwd);
}
