// Whether the guard applies to a task, and how long its checks may take.
import { Refusal } from '../base/refusal.js';
import type { Applicability } from '../engine/model/guard-report.js';

type Environment = Record<string, string | undefined>;

const NEVER_GUARDED = ['docs', 'tests', 'research', 'deploy'];
const GUARDED = ['refactor', 'bugfix'];
const DEFAULT_TIMEOUT_SECONDS = 180;

export function applicabilityOf(
  task: { category?: string; ratchet?: boolean },
  env: Environment,
): Applicability {
  const [forced, disabled] = [switchOf('CC_RATCHET', env), switchOf('CC_DISABLE_RATCHET', env)];
  if (forced === '0') return { on: false, because: 'CC_RATCHET=0' };
  if (disabled === '1') return { on: false, because: 'CC_DISABLE_RATCHET=1' };
  if (forced === '1') return { on: true, because: 'CC_RATCHET=1' };

  const category = task.category?.trim().toLowerCase();
  if (category && NEVER_GUARDED.includes(category)) return { on: false, because: `category ${category}` };
  if (task.ratchet !== undefined) {
    return { on: task.ratchet, because: `"ratchet": ${String(task.ratchet)} in the task file` };
  }
  if (!category) return { on: true, because: 'no category' };
  return { on: GUARDED.includes(category), because: `category ${category}` };
}

function switchOf(name: string, env: Environment): string {
  const value = env[name]?.trim() ?? '';
  if (['', '0', '1'].includes(value)) return value;
  throw new Refusal(`${name} is "${value}". Set it to 0 or 1, or unset it.`);
}

export function timeoutMsOf(env: Environment): number {
  const value = env.CC_RATCHET_TIMEOUT?.trim();
  const seconds = value ? Number(value) : DEFAULT_TIMEOUT_SECONDS;
  if (seconds > 0 && Number.isFinite(seconds)) return seconds * 1000;
  throw new Refusal(
    `CC_RATCHET_TIMEOUT is "${value ?? ''}". Set it to a number of seconds above 0, such as 600.`,
  );
}
