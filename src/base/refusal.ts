/** An expected failure. Its message names the file or flag and the cure, and is shown with no stack trace. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
