import { commandsOf } from '../analysis/shell.js';
import { detectGo, goTestIn } from './go/go-test.js';
import { detectJavaScript, runnerOfLine } from './javascript/detect.js';
import { readPackage } from './javascript/package.js';
import { detectPytest, pytestIn } from './python/pytest.js';
import type { Runner, RunnerId } from './runner.js';
import { cargoTestIn, detectCargo } from './rust/cargo.js';

// In a project of several languages the first match wins. A Python extension written in Rust is tested by pytest.
const DETECTORS: Record<RunnerId, (cwd: string) => Runner | null | Promise<Runner | null>> = {
  vitest: detectJavaScript,
  jest: detectJavaScript,
  node: detectJavaScript,
  go: detectGo,
  pytest: detectPytest,
  cargo: detectCargo,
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

/** The runner that a line for the shell calls, as in `npm run unit`, `pytest -q` or `go test -race ./...`. */
export async function runnerCalledBy(line: string, cwd: string): Promise<Runner | null> {
  // A command that asks for a report has a use for it, and that report is read.
  if (/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(line)) return null;
  const project = await readPackage(cwd).catch(() => null);
  const scripted = project && runnerOfLine(project, line);
  if (scripted) return scripted;
  // The others are started with no shell, so the line must need none.
  if (/[$`*?~<>;&|\n]/.test(line.replace(/'[^']*'/g, ''))) return null;
  const words = commandsOf(line)[0]?.map(({ text }) => text) ?? [];
  return goTestIn(words, line) ?? pytestIn(words, line) ?? cargoTestIn(words, line);
}
