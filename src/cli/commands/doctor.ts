import picocolors from 'picocolors';
import { Refusal } from '../../base/refusal.js';
import type { Diagnosis } from '../../engine/model/diagnosis.js';
import { logLine } from '../../render/plain.js';
import { diagnose } from '../../setup/doctor.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export async function doctor(flags: CommonFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  const diagnoses: Diagnosis[] =
    workspace instanceof Refusal
      ? [{ topic: 'configuration', status: 'problem', summary: workspace.message }]
      : await diagnose(workspace, (line) => process.stderr.write(`${line}\n`));
  const ok = diagnoses.every(({ status }) => status !== 'problem');
  printResult(flags, { ok, diagnoses }, (terminal) =>
    diagnoses.map((found) => describe(found, terminal)).join('\n'),
  );
  return ok ? 0 : 1;
}

function describe({ topic, status, summary, cure }: Diagnosis, terminal: boolean): string {
  const { green, yellow, red } = picocolors.createColors(terminal);
  const mark = { ok: green, warning: yellow, problem: red }[status](status.padEnd(8));
  return `${mark}${topic.padEnd(14)}${logLine(summary)}${cure ? `\n${' '.repeat(22)}${logLine(cure)}` : ''}`;
}
