// What a conversation knows of its project, as a state machine. It is pure: look.ts observes, and does what it asks for.
//
//   no baseline --(a tree is to be the baseline)--> due --(measured)--> watching --(judged)--> watching
//        ^                                           | ^                   |
//        +-------------(it is too slow)--------------+ +--(commits came in, a reset, new packages)
import type { Config } from '../config/parse.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Plan } from '../measuring/plan.js';

/** Findings, reduced to what a conversation has to remember of them. */
export interface Open {
  /** One for each rule with each test, place or figure. */
  keys: string[];
  /** The tests alone, whatever the rule: skipping a broken test changes its key, and mends nothing. */
  subjects?: string[];
  /** In full, for the agent. */
  report: string;
  /** In a line, for the person. */
  summary: string;
  /** `trend` fired with no test to blame. Where there is one, the agent first gets its chance to mend it. */
  trend: boolean;
}

/** Where HEAD was at the last look, and which commits are the conversation's own. */
export interface HeadTrail {
  commit?: string;
  branch?: string;
  reflogLength: number;
  ownCommits: string[];
  /** HEAD and the branches as the conversation began: nothing that they hold is its own. */
  startTips?: string[];
}

/** The gate's own files at the last look. */
export interface GateFiles {
  config: string;
  entries: number;
  entriesHash: string;
  marks: string[];
}

export interface Watch {
  /** The worktree, and the project's folder in it, which stays the same wherever in there the agent goes. */
  root?: string;
  dir: string;
  /** As it was when the baseline was first taken, so that the work cannot loosen its own gate. */
  config: Config;
  head: HeadTrail;
  gate: GateFiles;
  /** Resolved when the baseline was taken. `quickPlan` is that of `hook.run`. */
  plan?: Plan;
  quickPlan?: Plan;
  /** The conversation's first checkpoint, and its last without an error of its own. */
  origin?: Checkpoint;
  baseline?: Checkpoint;
  /** The installed tools and packages that the baseline was measured with. */
  environment?: string;
  /** A tree to measure as the baseline. `again` is the baseline's own, and the better result stays. */
  due?: { tree: string; again?: boolean };
  /** A run without an error. It becomes the baseline as the turn ends, when the agent has answered for its warnings. */
  candidate?: Checkpoint;
  open?: Open;
  /** What the agent is told once and has to answer for, such as a changed expectation. */
  warnings?: Open[];
  /** The tree that was last judged, or that could not be. */
  tree?: string;
  /** How long the last full run took, in milliseconds. */
  took?: number;
  /** Taking the baseline ran out of time, and is not tried after every response. */
  tooSlow?: boolean;
}

export type Transition =
  /** `tree` is to be the baseline. The old one is kept until then, to say what is worse. */
  | { type: 'baseline-due'; tree: string }
  /** As `baseline-due`, with nothing kept. */
  | { type: 'restarted'; tree: string }
  | { type: 'planned'; plan: Plan; quickPlan?: Plan }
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

export function next(state: Watch, transition: Transition): Watch {
  const { root, dir, config, head, gate, plan, quickPlan, baseline, due, candidate } = state;
  const bare = { root, dir, config, head, gate };
  switch (transition.type) {
    case 'baseline-due':
      return { ...bare, baseline, due: { tree: transition.tree } };
    case 'restarted':
      return { ...bare, due: { tree: transition.tree } };
    case 'planned':
      return { ...state, plan: transition.plan, quickPlan: transition.quickPlan };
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
        return { ...bare, plan, quickPlan, origin: checkpoint, baseline: checkpoint, environment, tree };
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
export type Moment = 'start' | 'handover' | 'stop';

export interface Situation {
  moment: Moment;
  /** The tree differs from the one last judged, in a file that matters. */
  changed: boolean;
  configEdited: boolean;
}

/** `begin` makes the working tree the baseline. `defer` leaves a change to the end of the next response. */
export type Need = 'measure-baseline' | 'begin' | 'judge' | 'defer' | 'nothing';

export function needOf(state: Watch, { moment, changed, configEdited }: Situation): Need {
  if (state.due) return 'measure-baseline';
  if (!state.baseline) return state.tooSlow && moment === 'stop' && !configEdited ? 'nothing' : 'begin';
  if (!changed) return 'nothing';
  return moment === 'start' ? 'defer' : 'judge';
}
