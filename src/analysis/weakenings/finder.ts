import type { Weakening } from '../../engine/model/change.js';
import type { OpenedDiff } from '../edits.js';

export interface WholeChange extends Omit<OpenedDiff, 'leftOut' | 'tooDeep' | 'renames'> {
  configPath: string;
  historyPath: string;
  allowAcceptAndReset?: boolean;
  ratchetsLint?: boolean;
}

/** Finds one way to weaken a gate. It sees the whole change, so that it can tell a move from a removal. */
export type WeakeningFinder = (change: WholeChange) => Weakening[];
