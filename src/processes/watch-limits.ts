// Holds a running process to its time and its memory.

import { endProcessTree, watchMemory } from './process-tree.js';

export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ProcessLimits {
  timeoutMs?: number;
  /** In bytes. The command is ended if it takes more. `Infinity` only measures. */
  memoryLimit?: number;
}

export interface Usage {
  /** The limit that it was ended for. */
  exceeded?: 'time' | 'memory';
  /** The most memory that it was seen to hold, if it had a `memoryLimit`. */
  peakBytes?: number;
}

export interface Watch {
  seen: Usage;
  stop: () => void;
}

/** Ends the process's tree if it passes a limit. */
export function watchLimits(pid: number, { timeoutMs, memoryLimit }: ProcessLimits): Watch {
  const seen: Usage = {};
  const endFor = (limit: Usage['exceeded']): void => {
    seen.exceeded = limit;
    endProcessTree(pid);
  };
  const weigh = (bytes: number): void => {
    seen.peakBytes = Math.max(seen.peakBytes ?? 0, bytes);
    if (bytes > (memoryLimit ?? Infinity)) endFor('memory');
  };
  const timer = timeoutMs ? setTimeout(endFor, Math.min(timeoutMs, LONGEST_TIMER_MS), 'time') : undefined;
  const stopWeighing = memoryLimit ? watchMemory(pid, weigh) : undefined;
  return {
    seen,
    stop: () => {
      clearTimeout(timer);
      stopWeighing?.();
    },
  };
}
