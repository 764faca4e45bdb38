/** An expected failure. Its message names the file or flag and the cure, and is shown with no stack trace. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The person, or the system, asked this process to stop. */
export class Interruption extends Refusal {}

/** For `catch`: gives a refusal's message, and throws anything else on, as it does an interruption. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal && !(error instanceof Interruption)) return error.message;
  throw error;
}
