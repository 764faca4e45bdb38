// Upgrades version 1 of the guard's and the hook's state, which held a plan, configurations and detail as they were
// in memory. The result is checked by today's schema.
import type { Detail } from '../engine/model/detail.js';
import { encodeDetail } from './detail-format.js';

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => ({ ...(value as Fields | undefined) });
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

/** A parsed configuration, as its file would have it. The metrics' commands are among the settings already. */
function configText(parsed: unknown): Fields {
  const { settings, ...commands } = fieldsOf(parsed);
  return { ...commands, metrics: undefined, ...fieldsOf(settings) };
}

function stepOf({ name, folder, project, runner, script, command, ...flags }: Fields): Fields {
  const place = {
    name,
    folder,
    project,
    role: flags.isFallback ? 'fallback' : !flags.isCheck ? 'tests' : flags.isSuite ? 'test-check' : 'check',
  };
  if (script !== undefined)
    return { ...place, kind: flags.withoutHandOver ? 'rest-of-script' : 'script', script };
  if (command !== undefined)
    return { ...place, kind: flags.isCheck && !flags.isRun ? 'check-command' : 'command', command };
  return {
    ...place,
    kind: 'runner',
    runner: ['vitest', 'jest', 'node'].includes(runner as string) ? 'javascript' : runner,
  };
}

export function upgradeConversation(state: Fields): Fields {
  const { watch, ...conversation } = fieldsOf(state.conversation);
  if (!watch) return state;
  const { config, plan, gate, ...rest } = fieldsOf(watch);
  // That hash was of the entries as they were in memory, so it cannot be compared.
  const ownFiles = gate && { ...fieldsOf(gate), entriesHash: undefined };
  const steps = plan ? listOf(fieldsOf(plan).steps).map(stepOf) : undefined;
  return {
    conversation: { ...conversation, project: { ...rest, config: configText(config), steps, ownFiles } },
  };
}

export function upgradeGuard(state: Fields): Fields {
  if (!state.task) return state;
  const { config, baseline, ...task } = fieldsOf(state.task);
  if (!baseline) return { ...state, task: { ...task, config: configText(config), baseline: null } };
  const { plan, checks, projects, tree, ...whole } = fieldsOf(baseline);
  // Release 1 kept its checks and no plan.
  const steps = plan
    ? listOf(fieldsOf(plan).steps)
    : listOf(checks).map((check) => ({ ...check, isCheck: true, isSuite: check.name === 'test' }));
  const startOf = ({
    checkpoint,
    detail,
    flaky = fieldsOf(checkpoint).flaky,
    bestMetrics,
  }: Fields): Fields => ({
    checkpoint,
    detail: detail ? encodeDetail(detail as Detail).bytes.toString('base64') : null,
    flaky,
    bestMetrics,
  });
  const starts = Object.entries(fieldsOf(projects)).map(
    ([folder, start]) => [folder, fieldsOf(start)] as const,
  );
  const configs = starts.flatMap(([folder, { settings }]) => {
    const { metrics, ...globs } = fieldsOf(fieldsOf(fieldsOf(plan).projects)[folder]);
    // Without commands of its own, these settings are the monorepo's, and so are their metrics.
    const own = { ...globs, settings: { ...fieldsOf(settings), ...(!metrics && { metrics: undefined }) } };
    return folder === '.' ? [] : [[folder, configText(own)] as const];
  });
  return {
    ...state,
    task: {
      ...task,
      config: configText(config),
      projects: Object.fromEntries(configs),
      steps: steps.map(stepOf),
      baseline: { checks, tree, starts: [startOf(whole), ...starts.map(([, start]) => startOf(start))] },
    },
  };
}
