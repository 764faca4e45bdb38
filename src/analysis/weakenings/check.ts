import type { Weakening } from '../../engine/change.js';
import type { DeletedSource } from '../deleted-source.js';
import type { Edit } from '../edits.js';
import type { SourceFile } from '../source-file.js';

export interface Examined {
  edits: Edit[];
  /** Those of `edits` that are in a known language. */
  sources: Edit<SourceFile>[];
  deleted: DeletedSource;
  configPath: string;
  historyPath: string;
  allowAcceptAndReset?: boolean;
}

/** One way to weaken a gate. It sees the whole change, so that it can tell a move from a removal. */
export type Check = (change: Examined) => Weakening[];
