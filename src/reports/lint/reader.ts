// What one lint report holds, with paths as its tool wrote them.
import type { LintFinding } from '../../engine/lint/report.js';
import { checkFindingCount } from '../limits.js';
import { detached, withoutColour } from '../syntax/text.js';

export interface ParsedLint {
  findings: LintFinding[];
  tool?: string;
  version?: string;
  unabridged?: boolean;
  /** Set where the report itself shows that the tool did not finish. */
  failure?: string;
}

export const STOPPED_EARLY = 'it stopped early';

/** Throws a `Refusal` that gives the cause. */
export type LintReader = (text: Iterable<string>) => ParsedLint;

export interface WrittenFinding {
  rule: string;
  /** The tool's own word. */
  severity: string;
  message: string;
  file: string;
  line: number | undefined;
  /** It kept the tool from looking further, where the rule's name does not say so. */
  fatal?: boolean;
}

const MAX_MESSAGE = 300;
const MILD = /^(?:warn|info|note|hint|style|suggestion|convention|refactor)/i;
// TypeScript's are its parser's errors: after any of them it checks no types.
const FATAL_RULE =
  /^(?:invalid-syntax|syntax|E999|E0001|F0\d{3}|E902|typecheck|Lint\/Syntax|TS(?:100[2359]|1010|1068|11(?:09|10|2[5-9]|3\d|4[0-46]|6[01]|8[015])|138[12]|14(?:3[4-9]|4[0-3]|72)|170(?:02|08|14|15)))$/;
const FATAL_MESSAGE = /^(?:Parsing error|SyntaxError):/;

export function addFinding(report: ParsedLint, written: WrittenFinding): void {
  const { rule, severity, file, line } = written;
  // The first line says what is wrong, and the rest explains it.
  const [first = ''] = withoutColour(written.message.trim()).split(/\r?\n/, 1);
  const message = detached(first.slice(0, MAX_MESSAGE).replaceAll('\u00a0', ' '));
  const level = MILD.test(severity) ? 'warning' : 'error';
  const finding: LintFinding = { rule, level, message, file, line: line && line > 0 ? line : undefined };
  checkFindingCount(report.findings.push(finding));
  if (written.fatal || FATAL_RULE.test(rule) || FATAL_MESSAGE.test(message))
    report.failure ??= `${file.replace(/.*[\\/]/, '') || 'the project'} could not be analysed (${message})`;
}
