// Pylint puts a finding about several modules on whichever module it read last. Only its message says where it is.
import type { LintFinding } from './report.js';

const ACROSS_MODULES = /^(?:\[R0[48]01\S* \] )?(?:Similar lines in \d+ files|Cyclic import \()/;

/** Stands for the file of such a finding. */
export const ANY_MODULE = '*.py';

export function isAcrossModules({ message }: LintFinding): boolean {
  return ACROSS_MODULES.test(message);
}

/** One module in common is enough, so that a rename makes no new finding. Some formats name none. */
export function shareAModule(before: LintFinding, after: LintFinding): boolean {
  const [was, is] = [modulesOf(before), modulesOf(after)];
  return was.length === 0 || is.length === 0 || was.some((name) => is.includes(name));
}

/** Without their packages. */
function modulesOf({ message }: LintFinding): string[] {
  const [, names = ''] = /(?:files|import) \(([^)]*)/.exec(message) ?? [];
  return names.match(/\w+(?=,| ->|$)/g) ?? [];
}
