// `history: file`. The detail is not committed: it stays in the cache and the artifacts.
import { resolve } from 'node:path';
import type { FileReader } from '../../assess/gate.js';
import { repositoryPath } from '../../assess/project-site.js';
import { nameOf, type History, type Placement } from '../../engine/model/checkpoint.js';
import { FileStore } from '../../history/file-store.js';
import { parseHistory } from '../../history/format.js';
import { mergeHistories } from '../../history/merge.js';
import type { Track } from '../names.js';
import type { WorkflowStep } from '../step.js';
import { NO_CONTENTS, seriesNamesIn, type TrackContents } from './contents.js';

export class CommittedFile {
  readonly #store: FileStore;

  constructor(
    private readonly step: Pick<WorkflowStep, 'inputs' | 'cwd' | 'root'>,
    /** A pull request must not be able to edit what it is judged by. */
    private readonly atBase?: FileReader,
  ) {
    this.#store = new FileStore(resolve(step.cwd, step.inputs.historyFile));
  }

  async read({ name, branch }: Track): Promise<TrackContents> {
    // People's own checkpoints, from other machines and other commands, count only where the file was chosen.
    const chosen = this.step.inputs.history === 'file';
    const { checkpoints, marks } = await this.#readAll();
    const names = new Set(seriesNamesIn({ checkpoints, marks }, name));
    const belongs = (entry: Placement): boolean =>
      names.has(nameOf(entry)) &&
      (chosen || entry.run !== undefined) &&
      (entry.branch === undefined ? entry.commit === undefined : entry.branch === branch);
    return {
      ...NO_CONTENTS,
      history: { checkpoints: checkpoints.filter(belongs), marks: marks.filter(belongs) },
    };
  }

  write({ history }: TrackContents): Promise<void> {
    return this.#store.update((stored) => mergeHistories(stored, history));
  }

  async #readAll(): Promise<History> {
    if (!this.atBase) return this.#store.read();
    const [bytes] = await this.atBase([repositoryPath(this.step, this.#store.path)]);
    return bytes ? parseHistory(bytes, `${this.step.inputs.historyFile} of the base`) : NO_CONTENTS.history;
  }
}
