import { Interruption, Refusal } from '../base/refusal.js';
import { launch, type Launch, type Supervision } from '../processes/launch.js';

/** Like `ask`, for an answer that is longer than a few lines. `null` if the program is not installed. */
export async function printedBy(
  command: Launch,
  supervision: Supervision,
): Promise<{ exitCode: number | null; stdout: string } | null> {
  const printed = { stdout: '', stderr: '' };
  try {
    const { exitCode } = await launch(command, { ...supervision, output: null, log: undefined, printed });
    return { exitCode, stdout: printed.stdout };
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof Interruption)) return null;
    throw error;
  }
}
