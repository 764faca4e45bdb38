// Reads what a check printed as a lint report, if it is one.
import { join } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import { withoutCaps } from '../../engine/lint/caps.js';
import { toolsNamedIn } from '../../engine/lint/edits.js';
import type { LintReport } from '../../engine/lint/report.js';
import { originOf, realPath, type Place } from '../paths/origin.js';
import { Tree } from '../paths/tree.js';
import { withoutColour } from '../syntax/text.js';
import { lintFormatOf, TEXT_FORMAT } from './formats.js';
import { placeFindings } from './place.js';
import { STOPPED_EARLY, type ParsedLint } from './reader.js';

export interface CheckOutput {
  name: string;
  command: string;
  /** Standard output, then standard error. */
  output: string;
  /** `null` when it was killed. */
  exitCode: number | null;
}

/** Failed tests are printed as `file:line: message` too. */
const TEST_RUN =
  /^(?:=+ (?:test session starts|FAILURES|short test summary)|\s*--- FAIL: |\s*Test (?:Files|Suites:) )/m;
const PYRIGHT_CRASH = 2;
/** From here on, exit codes are the shell's: a time limit, a missing program or a signal. */
const FIRST_SHELL_CODE = 124;

/** `undefined` for output that is no linter's. */
export async function readCheckOutput(
  check: CheckOutput,
  { root, cwd }: Place,
): Promise<LintReport | undefined> {
  const { name, command, exitCode } = check;
  const output = withoutColour(check.output);
  if (TEST_RUN.test(output)) return undefined;
  const structured = await readStructured(output);
  const parsed = structured ?? (await TEXT_FORMAT.load()).read([output]);
  const origin = originOf(
    join(realPath(cwd), name.replace(/\W/g, '-')),
    realPath(cwd),
    new Tree(realPath(root)),
  );
  await placeFindings(parsed.findings, origin);
  // Logs and stack traces have such lines too, but mostly about other people's files.
  if (!structured && !parsed.tool)
    parsed.findings = parsed.findings.filter(({ file }) => origin.tree.has(file));

  // A package manager prints the script that it runs.
  const named = toolsNamedIn([command, ...(output.match(/^[>$] .*/gm) ?? [])].join('\n'));
  const isLinter = structured !== undefined || named.length > 0 || /lint|type-?check|^types$/i.test(name);
  if (parsed.findings.length === 0 && !isLinter) return undefined;
  const tool = parsed.tool ?? (named.length === 1 ? named[0] : undefined);
  if (withoutCaps(command) !== command) parsed.unabridged = true;
  return { source: name, check: true, ...parsed, tool, failure: failureOf(parsed, exitCode, output) };
}

function failureOf(
  { findings, failure, tool }: ParsedLint,
  code: number | null,
  output: string,
): string | undefined {
  if (code === null) return 'it was stopped';
  // `|| true` hides the exit code of a crash, but not what the tool said.
  if (code === 0 && findings.length === 0) return failure?.startsWith(STOPPED_EARLY) ? failure : undefined;
  const crashed =
    code >= FIRST_SHELL_CODE ||
    (tool === 'pyright' && code > PYRIGHT_CRASH) ||
    (findings.length === 0 && !/^(?:All checks passed|Success: no issues)/m.test(output));
  return failure ?? (crashed ? `it ended with exit code ${code}` : undefined);
}

/** A package manager's banner may come before JSON or XML, and standard error after it. */
async function readStructured(output: string): Promise<ParsedLint | undefined> {
  const start = output.search(/^(?:[{<]|\[\s*[{\]])/m);
  const format = start < 0 ? undefined : lintFormatOf(output.slice(start, start + 2 ** 16));
  if (!format) return undefined;
  const closer = format.syntax === 'xml' ? /<\/checkstyle>/g : /^[\]}]|^[[{].*[\]}]/gm;
  const last = [...output.matchAll(closer)].at(-1);
  const end = last && format.syntax !== 'json-lines' ? last.index + last[0].length : undefined;
  try {
    return (await format.load()).read([output.slice(start, end)]);
  } catch (error) {
    if (error instanceof Refusal) return { findings: [], failure: error.message.replace(/\. .*/, '') };
    throw error;
  }
}
