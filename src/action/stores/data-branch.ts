// `history: branch`. It works in a repository of its own, so the checkout is never touched.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../base/refusal.js';
import { DEFAULT_SETTINGS } from '../../engine/model/settings.js';
import { BranchClone } from '../../git/branch-clone.js';
import { renderBadge } from '../../render/badge.js';
import { slugOf, type Track } from '../names.js';
import type { WorkflowStep } from '../step.js';
import {
  decodeContents,
  DETAIL_FOLDER,
  encodeContents,
  HISTORY_FILE,
  NO_CONTENTS,
  seriesOf,
  unite,
  type TrackContents,
} from './contents.js';
import { readFiles, writeFiles } from './files.js';

const TRANSFER_SECONDS = 20;
// Each refused push means that another writer got through, so this many can write at once.
const MOST_PUSHES = 50;

const AUTHOR = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

export class DataBranch {
  readonly #clone: BranchClone;
  #opened?: Promise<unknown>;
  /** `null` while the branch does not exist. */
  #tip: string | null = null;

  constructor(private readonly step: Pick<WorkflowStep, 'inputs' | 'remote' | 'deadlines' | 'temp'>) {
    this.#clone = new BranchClone(join(step.temp, 'data-branch'), step.remote, step.inputs.historyBranch);
  }

  async read(track: Track): Promise<TrackContents> {
    await (this.#opened ??= this.#clone.init().then(() => this.#catchUp()));
    const files = this.#tip ? await readFiles(join(this.#clone.folder, pathOf(track))) : null;
    const shownAs = `${pathOf(track)}/${HISTORY_FILE} on the branch ${this.step.inputs.historyBranch}`;
    return files?.has(HISTORY_FILE) ? decodeContents(files, shownAs) : NO_CONTENTS;
  }

  /** Never forces: a push that another got ahead of is made again on top of it. */
  async write(track: Track, contents: TrackContents): Promise<void> {
    let inVain = 0;
    for (let pushes = 1; ; pushes++) {
      await this.#commit(track, unite(await this.read(track), contents));
      const refusal = await this.#transfer((signal) => this.#clone.push(signal).then(() => null, messageOf));
      if (refusal === null) return;
      await sleep(Math.random() * 100 * pushes);
      const moved = await this.#catchUp();
      if ((!moved && ++inVain === 2) || pushes === MOST_PUSHES) throw new Error(refusal);
    }
  }

  /** Returns whether the branch had moved. */
  async #catchUp(): Promise<boolean> {
    const tip = await this.#transfer((signal) => this.#clone.remoteTip(signal));
    if (!tip || tip === this.#tip) return false;
    this.#tip = await this.#transfer((signal) => this.#clone.resetToRemote(signal));
    return true;
  }

  async #commit(track: Track, contents: TrackContents): Promise<void> {
    const folder = join(this.#clone.folder, pathOf(track));
    // The settings only matter to a badge for checkpoints that carry no verdict, and a run's all do.
    const badge = renderBadge(seriesOf(contents, track.name), DEFAULT_SETTINGS);
    await rm(join(folder, DETAIL_FOLDER), { recursive: true, force: true });
    await writeFiles(folder, encodeContents(contents).set('badge.svg', Buffer.from(badge)));
    await this.#clone.commitAll(`Update ${pathOf(track)} [skip ci]`, AUTHOR);
  }

  #transfer<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return this.step.deadlines.within(work, { seconds: TRANSFER_SECONDS });
  }
}

function pathOf({ name, branch }: Track): string {
  return `${slugOf(name)}/${slugOf(branch)}`;
}
