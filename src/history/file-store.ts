// A history in a file, with its detail in a folder beside it that git ignores.
import { constants } from 'node:fs';
import { copyFile, link, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { messageOf, Refusal } from '../base/refusal.js';
import { nameOf, timeOf, type Checkpoint, type History, type Mark } from '../engine/model/checkpoint.js';
import type { Detail } from '../engine/model/detail.js';
import { removeLeftovers, writeFileAtomic } from '../base/atomic-write.js';
import { decodeDetail, type EncodedDetail } from './detail-format.js';
import { parseHistory, serializeHistory, type StoredHistory } from './format.js';
import { withLockedFile, type Locking, type Write } from './locked-file.js';
import { detailInUse } from './retention.js';

export const DEFAULT_HISTORY_FILE = '.claude/quality_history.json';

const LOCKING: Locking = { staleSeconds: 10, waitSeconds: 60 };

/** What the names of a history's detail folder, backups and lock begin with. */
export function stemOf(historyPath: string): string {
  return historyPath.replace(/\.json$/, '');
}

export interface StoredRun {
  checkpoint: Checkpoint;
  encoded: EncodedDetail;
}

/** A working tree, as git's `Repository` describes it. */
interface Worktree {
  root: string;
  gitDir: string;
  commonDir: string;
}

export class FileStore {
  private readonly detailFolder: string;
  /** Where detail from other worktrees may be. */
  private readonly othersDetail: string[] = [];
  /** Where a linked worktree puts a second copy, which outlasts it. */
  private readonly commonDetail?: string;

  /** With `worktree`, for a history that is committed: its checkpoints travel, so their detail is shared. */
  constructor(
    readonly path: string,
    worktree?: Worktree | null,
  ) {
    this.detailFolder = `${stemOf(path)}.detail`;
    if (!worktree) return;
    const { root, gitDir, commonDir } = worktree;
    const common = join(commonDir, 'quality-ratchet', 'detail');
    this.othersDetail = [common];
    if (gitDir === commonDir) return;
    this.commonDetail = common;
    this.othersDetail.push(join(dirname(commonDir), relative(root, this.detailFolder)));
  }

  async read(): Promise<StoredHistory> {
    const bytes = await readFile(this.path).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw new Refusal(`The history ${this.path} cannot be read: ${messageOf(error)}`);
    });
    return bytes ? parseHistory(bytes, this.path) : { checkpoints: [], marks: [] };
  }

  async readDetailBytes(key: string): Promise<Buffer | null> {
    for (const folder of [this.detailFolder, ...this.othersDetail]) {
      const bytes = await readFile(join(folder, detailFile(key))).catch(() => null);
      if (bytes) return bytes;
    }
    return null;
  }

  async readDetail(key: string): Promise<Detail | null> {
    const bytes = await this.readDetailBytes(key);
    return bytes && decodeDetail(bytes);
  }

  /** For checkpoints of the past. Each goes after its baseline and all that is older, and replaces any that has its id. */
  insert(runs: StoredRun[]): Promise<void> {
    const place = (checkpoints: Checkpoint[], { checkpoint }: StoredRun): Checkpoint[] => {
      const others = checkpoints.filter(({ id }) => id !== checkpoint.id);
      const time = timeOf(checkpoint);
      const at = others.findLastIndex((point) => point.id === checkpoint.baseline || timeOf(point) < time);
      return others.toSpliced(at + 1, 0, checkpoint);
    };
    return this.update(
      (history) => ({ ...history, checkpoints: runs.reduce(place, history.checkpoints) }),
      runs.map(({ encoded }) => encoded),
    );
  }

  /** Reads, changes and replaces the file under a lock. `details` are stored first; detail out of use is dropped. */
  update(change: (history: StoredHistory) => StoredHistory, details: EncodedDetail[] = []): Promise<void> {
    return this.locked(async (write) => {
      const history = change(await this.read());
      for (const detail of details) await this.writeDetail(detail);
      await write(serializeHistory(history));
      if (details.length > 0) await this.dropUnusedDetail(history);
    });
  }

  /** Empties the series called `name`, or all of them. Returns the backup's path, if there was anything to keep. */
  empty(name: string | undefined, now: Date): Promise<string | null> {
    return this.locked(async (write) => {
      const history = await this.read();
      const stays = (entry: Checkpoint | Mark): boolean => name !== undefined && nameOf(entry) !== name;
      if (history.checkpoints.every(stays)) return null;
      const backup = `${stemOf(this.path)}.backup-${now.toISOString().replace(/[-:.]/g, '')}.json`;
      await copyFile(this.path, backup, constants.COPYFILE_EXCL);
      const rest = {
        ...history,
        checkpoints: history.checkpoints.filter(stays),
        marks: history.marks.filter(stays),
      };
      await write(serializeHistory(rest));
      return backup;
    });
  }

  private locked<Result>(work: (write: Write) => Promise<Result>): Promise<Result> {
    return withLockedFile(this.path, LOCKING, work).catch((error: unknown) => {
      throw error instanceof Refusal
        ? error
        : new Refusal(`The history ${this.path} cannot be written: ${messageOf(error)}`);
    });
  }

  private async writeDetail({ key, bytes }: EncodedDetail): Promise<void> {
    await mkdir(this.detailFolder, { recursive: true });
    await writeFile(join(this.detailFolder, '.gitignore'), '*\n');
    const file = join(this.detailFolder, detailFile(key));
    await writeFileAtomic(file, bytes);
    if (!this.commonDetail) return;
    const copy = join(this.commonDetail, detailFile(key));
    await mkdir(this.commonDetail, { recursive: true })
      .then(() => link(file, copy))
      .catch(() => writeFileAtomic(copy, bytes))
      // A sandbox may allow no write outside the worktree; sharing is then done without.
      .catch(() => undefined);
  }

  /** Files that this history does not name are left alone: another branch's copy of it may name them. */
  private async dropUnusedDetail(history: History): Promise<void> {
    const inUse = detailInUse(history);
    const unused = new Set(
      history.checkpoints.flatMap(({ detail }) => (detail && !inUse.has(detail) ? detailFile(detail) : [])),
    );
    for (const folder of [this.detailFolder, ...(this.commonDetail ? [this.commonDetail] : [])]) {
      await removeLeftovers(folder);
      for (const file of await readdir(folder).catch(() => [])) {
        if (unused.has(file)) await rm(join(folder, file), { force: true }).catch(() => undefined);
      }
    }
  }
}

function detailFile(key: string): string {
  return `${key}.json.gz`;
}
