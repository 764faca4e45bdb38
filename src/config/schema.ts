// .quality-ratchet.json. The JSON Schema and the reference's list are generated from this.
import * as v from 'valibot';
import {
  DEFAULT_SETTINGS as DEFAULTS,
  DEFAULT_VERIFY_BUDGET,
  LEVELS,
  RULE_IDS,
  type RuleId,
} from '../engine/model/settings.js';

export const DEFAULT_HOOK_TIMEOUT = 240;

function option<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<v.InferOutput<Schema>>, undefined> {
  return v.optional(v.pipe(schema as v.GenericSchema<v.InferOutput<Schema>>, v.description(description)));
}

const text = v.pipe(v.string(), v.nonEmpty('It is empty'));
const globs = v.union([text, v.array(text)]);
const points = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const positive = v.pipe(v.number(), v.integer(), v.minValue(1));
const level = v.optional(v.picklist([...LEVELS, 'off']));

export const RulesSchema = v.strictObject(
  Object.fromEntries(RULE_IDS.map((id) => [id, level])) as Record<RuleId, typeof level>,
);

export const HookSchema = v.strictObject({
  run: option(text, 'A quicker command for the end of each response, judged as a partial run.'),
  timeout: option(positive, `Seconds that the hook lets the tests run. Default: ${DEFAULT_HOOK_TIMEOUT}.`),
  ignore: option(globs, 'Globs of files whose changes run no tests, beside prose and pictures.'),
});

export const SandboxSchema = v.strictObject({
  network: option(
    v.boolean(),
    'Lets damaged code and past commits reach running services and other hosts. Default: `false`.',
  ),
  write: option(
    v.array(text),
    "Folders and files outside the copy that tests may change, from the project's folder or from `~`. They must exist.",
  ),
});

export const VerifySchema = v.strictObject({ budget: v.optional(positive) });

export const MetricSchema = v.strictObject({
  run: v.optional(text),
  better: v.optional(v.picklist(['lower', 'higher'])),
  tolerance: v.optional(
    v.union(
      [v.pipe(v.number(), v.minValue(0)), v.pipe(v.string(), v.regex(/^\d+(\.\d+)? ?%$/))],
      'It must be a number, or a percentage such as "5%"',
    ),
  ),
  unit: v.optional(text),
});

export const ConfigSchema = v.strictObject({
  $schema: v.optional(v.string()),
  tests: option(globs, 'Globs of the test reports. Default: found.'),
  coverage: option(globs, 'Globs of the coverage reports; `[]` for none. Default: found.'),
  lint: option(globs, 'Globs of the reports of linters and type checkers. Default: none.'),
  run: option(
    text,
    'The shell command that runs the tests and writes the reports. Default: the runner that is found.',
  ),
  checks: option(
    v.record(v.string(), text),
    "Name -> shell command, for `record`, the guard and the hook. Output that is a lint report is ratcheted, and the command `auto` is the project's tests. The guard's default: typecheck and test.",
  ),
  metrics: option(
    v.record(v.string(), MetricSchema),
    'Name -> `run` (a command that prints the number), `better` (`lower` or `higher`), `tolerance` and `unit`.',
  ),
  verify: option(
    v.union([v.boolean(), VerifySchema]),
    `\`true\`, or \`{ "budget": SECONDS }\`, runs the probes in \`record\`, the guard and the hook. Default: off; ${DEFAULT_VERIFY_BUDGET} seconds.`,
  ),
  build: option(
    text,
    'The shell command that builds what the tests and metrics need. It runs before them, in every place that they run.',
  ),
  setup: option(
    text,
    "The shell command that installs another commit's dependencies in a scratch copy. Default: the lock file's, such as `npm ci`.",
  ),
  sandbox: option(SandboxSchema, 'What tests may do in a scratch copy.'),
  projects: option(globs, "Folders or globs of a monorepo's projects, or `auto` for those of its workspace."),
  threshold: option(
    points,
    `Points of fall that make \`drop\` and \`trend\` an error. Default: ${DEFAULTS.threshold}.`,
  ),
  warnThreshold: option(
    points,
    `Points of fall in coverage that get a warning. Default: ${DEFAULTS.warnThreshold}.`,
  ),
  window: option(positive, `How many checkpoints \`trend\` averages. Default: ${DEFAULTS.window}.`),
  maxResponses: option(
    positive,
    `The response count at which a conversation is long. Default: ${DEFAULTS.maxResponses}.`,
  ),
  minPatchCoverage: option(points, 'The least coverage of changed lines, in percent. Default: none.'),
  rules: option(RulesSchema, 'Rule -> `error`, `warning`, `note` or `off`.'),
  hook: option(HookSchema, 'Settings of the agent hook.'),
});
