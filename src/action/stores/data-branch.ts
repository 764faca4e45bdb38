// `history: branch`. It works in a repository of its own, so the checkout is never touched.
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../engine/refusal.js';
import { DEFAULT_SETTINGS } from '../../engine/settings.js';
import { credentialsFor } from '../../git/fetch.js';
import { git } from '../../git/run.js';
import { renderBadge } from '../../render/badge.js';
import { slugOf, type Track } from '../names.js';
import type { Step } from '../step.js';
import {
  decodeContents,
  DETAIL_FOLDER,
  encodeContents,
  HISTORY_FILE,
  NO_CONTENTS,
  seriesOf,
  unite,
  type Contents,
} from './contents.js';
import { readFiles, writeFiles, type Files } from './files.js';

const TRANSFER_SECONDS = 20;
// Each refused push means that another writer got through, so this many can write at once.
const MOST_PUSHES = 50;

const [NAME, EMAIL] = ['github-actions[bot]', '41898282+github-actions[bot]@users.noreply.github.com'];
const IDENTITY = {
  GIT_AUTHOR_NAME: NAME,
  GIT_AUTHOR_EMAIL: EMAIL,
  GIT_COMMITTER_NAME: NAME,
  GIT_COMMITTER_EMAIL: EMAIL,
};

export class DataBranch {
  readonly #folder: string;
  readonly #ref: string;
  #opened?: Promise<void>;
  /** Empty while the branch does not exist. */
  #tip = '';

  constructor(private readonly step: Pick<Step, 'inputs' | 'remote' | 'patience' | 'temp'>) {
    this.#folder = join(step.temp, 'data-branch');
    this.#ref = `refs/heads/${step.inputs.historyBranch}`;
  }

  async read(track: Track): Promise<Contents> {
    await (this.#opened ??= this.#open());
    const files = this.#tip ? await readFiles(join(this.#folder, pathOf(track))) : null;
    const shownAs = `${pathOf(track)}/${HISTORY_FILE} on the branch ${this.step.inputs.historyBranch}`;
    return files?.has(HISTORY_FILE) ? decodeContents(files, shownAs) : NO_CONTENTS;
  }

  /** Never forces: a push that another got ahead of is made again on top of it. */
  async write(track: Track, contents: Contents): Promise<void> {
    let inVain = 0;
    for (let pushes = 1; ; pushes++) {
      const merged = unite(await this.read(track), contents);
      // The settings only matter to a badge for checkpoints that carry no verdict, and a run's all do.
      const badge = renderBadge(seriesOf(merged), DEFAULT_SETTINGS);
      await this.#commit(track, encodeContents(merged).set('badge.svg', Buffer.from(badge)));
      const refusal = await this.#transfer((run) =>
        run(['push', '--quiet', '--no-verify', '--', this.step.remote.url, `HEAD:${this.#ref}`]).then(
          () => null,
          messageOf,
        ),
      );
      if (refusal === null) return;
      await sleep(Math.random() * 100 * pushes);
      const moved = await this.#catchUp();
      if ((!moved && ++inVain === 2) || pushes === MOST_PUSHES) throw new Error(refusal);
    }
  }

  async #open(): Promise<void> {
    await mkdir(this.#folder);
    await git(this.#folder, ['init', '--quiet', '--template=']);
    // A link on the branch must not lead a write out of this folder.
    await git(this.#folder, ['config', 'core.symlinks', 'false']);
    await this.#catchUp();
  }

  /** Returns whether the branch had moved. */
  async #catchUp(): Promise<boolean> {
    const { url } = this.step.remote;
    const refs = await this.#transfer((run) => run(['ls-remote', '--', url, this.#ref]));
    const tip = refs.split('\n').find((line) => line.endsWith(`\t${this.#ref}`));
    if (!tip || (this.#tip && tip.startsWith(this.#tip))) return false;
    await this.#transfer((run) => run(['fetch', '--quiet', '--no-tags', '--depth=1', '--', url, this.#ref]));
    await git(this.#folder, ['reset', '--quiet', '--hard', 'FETCH_HEAD']);
    this.#tip = await git(this.#folder, ['rev-parse', 'HEAD']);
    return true;
  }

  async #commit(track: Track, files: Files): Promise<void> {
    const folder = join(this.#folder, pathOf(track));
    await rm(join(folder, DETAIL_FOLDER), { recursive: true, force: true });
    await writeFiles(folder, files);
    await git(this.#folder, ['add', '--all', '--force']);
    const flags = ['--quiet', '--allow-empty', '--no-verify', '--no-gpg-sign'];
    await git(this.#folder, ['commit', ...flags, `--message=Update ${pathOf(track)} [skip ci]`], {
      env: IDENTITY,
    });
  }

  #transfer<T>(work: (run: (args: string[]) => Promise<string>) => Promise<T>): Promise<T> {
    const env = credentialsFor(this.step.remote);
    return this.step.patience.wait((signal) => work((args) => git(this.#folder, args, { env, signal })), {
      seconds: TRANSFER_SECONDS,
    });
  }
}

function pathOf({ name, branch }: Track): string {
  return `${slugOf(name)}/${slugOf(branch)}`;
}
