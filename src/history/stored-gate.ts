// A gate as the hook and the guard store it: each configuration as its file had it, and the steps that were found.
import * as v from 'valibot';
import { configOf, type Config } from '../config/parse.js';

const ConfigText = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((written) => configOf(written, 'The stored configuration')),
);

const place = {
  name: v.string(),
  role: v.picklist(['tests', 'check', 'test-check', 'fallback']),
  folder: v.optional(v.string()),
  project: v.optional(v.string()),
};

const StepSchema = v.variant('kind', [
  v.object({ ...place, kind: v.literal('runner'), runner: v.string() }),
  v.object({ ...place, kind: v.picklist(['script', 'rest-of-script']), script: v.string() }),
  v.object({ ...place, kind: v.picklist(['command', 'check-command']), command: v.string() }),
]);

export const GATE_ENTRIES = {
  config: ConfigText,
  /** Each project that was there at the start, with its own configuration if it had one. */
  projects: v.optional(v.record(v.string(), v.nullable(ConfigText))),
  /** The steps that were found at the start, so that the work cannot swap one for an easier one. */
  steps: v.optional(v.array(StepSchema)),
};

export type KeptGate = v.InferOutput<v.ObjectSchema<typeof GATE_ENTRIES, undefined>>;

export function storeGate({
  config,
  projects,
  steps,
}: KeptGate): v.InferInput<v.ObjectSchema<typeof GATE_ENTRIES, undefined>> {
  const textOf = ({ written }: Config): Record<string, unknown> => ({ ...written });
  const own = Object.entries(projects ?? {}).map(([folder, each]) => [folder, each && textOf(each)] as const);
  return { config: textOf(config), projects: projects && Object.fromEntries(own), steps };
}
