// What a conversation knows of its project, as a state machine. It is pure: run-hook.ts observes, and does what it asks for.
//
//   no baseline --(a tree is to be the baseline)--> due --(measured)--> watching --(judged)--> watching
//        ^                                           | ^                   |
//        +-------------(it is too slow)--------------+ +--(commits came in, a reset, new packages)
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Step } from '../engine/model/plan.js';
import type { Open, ProjectState } from '../history/conversation-state.js';

export type Transition =
  /** `tree` is to be the baseline. The old one is kept until then, to say what is worse. */
  | { type: 'baseline-due'; tree: string }
  /** As `baseline-due`, with nothing kept. */
  | { type: 'restarted'; tree: string }
  | { type: 'planned'; steps: Step[] }
  | { type: 'environment-seen'; environment: string }
  | { type: 'baseline-taken'; checkpoint: Checkpoint; environment: string }
  /** The baseline or the response could not be measured, and is not tried again before the tree changes. */
  | { type: 'failed'; tree: string; tooSlow: boolean }
  | { type: 'timed'; took: number }
  /** An accept, an undo, or work that was left on another branch. */
  | { type: 'baseline-moved'; checkpoint: Checkpoint; accepted?: boolean }
  | { type: 'judged'; checkpoint: Checkpoint; open?: Open; warnings: Open[] }
  /** The tree as the run left it. */
  | { type: 'seen'; tree: string }
  | { type: 'turn-ended' };

export function next(state: ProjectState, transition: Transition): ProjectState {
  const { root, dir, config, projects, head, ownFiles, steps, baseline, due, candidate } = state;
  const bare = { root, dir, config, projects, head, ownFiles };
  switch (transition.type) {
    case 'baseline-due':
      return { ...bare, baseline, due: { tree: transition.tree } };
    case 'restarted':
      return { ...bare, due: { tree: transition.tree } };
    case 'planned':
      return { ...state, steps: transition.steps };
    case 'timed':
      return { ...state, took: transition.took };
    case 'environment-seen': {
      const changed = (state.environment ?? transition.environment) !== transition.environment;
      const tree = changed && baseline && hadTrouble(baseline) ? baseline.tree : undefined;
      return { ...state, environment: transition.environment, ...(tree && { due: { tree, again: true } }) };
    }
    case 'baseline-taken': {
      const { checkpoint, environment } = transition;
      const { tree } = checkpoint;
      if (!due?.again) {
        return { ...bare, steps, origin: checkpoint, baseline: checkpoint, environment, tree };
      }
      // A package that the work took away must not turn its tests into ones that already failed.
      const isBetter = (checkpoint.tests?.passed ?? 0) > (baseline?.tests?.passed ?? 0);
      const origin = state.origin?.id === baseline?.id ? checkpoint : state.origin;
      return {
        ...state,
        due: undefined,
        ...(isBetter && { origin, baseline: checkpoint, candidate: undefined }),
      };
    }
    case 'failed': {
      const { tree, tooSlow } = transition;
      if (!due || due.again) return { ...state, due: undefined, tree };
      // The tree stays due: the agent may go on to install what was missing, and break a test in the same response.
      return tooSlow ? { ...bare, tree, tooSlow } : { ...bare, baseline, due, tree };
    }
    case 'baseline-moved': {
      const settled = transition.accepted && { open: undefined, warnings: undefined };
      return { ...state, baseline: transition.checkpoint, candidate: undefined, ...settled };
    }
    case 'judged': {
      const { checkpoint, open, warnings } = transition;
      const isGood = !open && !checkpoint.partial && !checkpoint.errors?.length;
      return { ...state, open, warnings, tree: checkpoint.tree, candidate: isGood ? checkpoint : undefined };
    }
    case 'seen':
      return { ...state, tree: transition.tree };
    case 'turn-ended':
      return { ...state, baseline: candidate ?? baseline, candidate: undefined, warnings: undefined };
  }
}

/** A test that failed or was skipped may only have lacked a package. */
function hadTrouble({ tests }: Checkpoint): boolean {
  return tests !== undefined && tests.failed + tests.skipped > 0;
}

/**
 * `start`: a context starts, with nothing behind it or going on with the same work.
 * `handover`: new work starts while the last conversation's errors are open.
 */
export type Phase = 'start' | 'handover' | 'stop';

export interface Situation {
  phase: Phase;
  /** The tree differs from the one last judged, in a file that matters. */
  changed: boolean;
  configEdited: boolean;
}

/** `begin` makes the working tree the baseline. `defer` leaves a change to the end of the next response. */
export type Need = 'measure-baseline' | 'begin' | 'judge' | 'defer' | 'nothing';

export function needOf(state: ProjectState, { phase, changed, configEdited }: Situation): Need {
  if (state.due) return 'measure-baseline';
  if (!state.baseline) return state.tooSlow && phase === 'stop' && !configEdited ? 'nothing' : 'begin';
  if (!changed) return 'nothing';
  return phase === 'start' ? 'defer' : 'judge';
}
