import { detectGo } from './go.js';
import { detectJavaScript } from './javascript/detect.js';
import { detectPytest } from './pytest.js';
import type { Runner } from './runner.js';

export type { Runner } from './runner.js';

// In a project of several languages the first match wins. pytest is last, as a stray test file is enough for it.
const DETECTORS: ((cwd: string) => Runner | null | Promise<Runner | null>)[] = [
  detectJavaScript,
  detectGo,
  detectPytest,
];

export async function detectRunner(cwd: string): Promise<Runner | null> {
  for (const detect of DETECTORS) {
    const runner = await detect(cwd);
    if (runner) return runner;
  }
  return null;
}
