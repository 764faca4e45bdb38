// All the stores as one. The cache and artifacts always serve; `history` may add a permanent copy.
import { info } from '@actions/core';
import type { FileReader } from '../../assess/gate.js';
import { loadingOnce } from '../../assess/load-detail.js';
import { once } from '../../base/once.js';
import { messageOf, Refusal } from '../../base/refusal.js';
import { DEFAULT_NAME, type Checkpoint } from '../../engine/model/checkpoint.js';
import { seriesNameOf } from '../../engine/model/projects.js';
import { decodeDetail } from '../../history/detail-format.js';
import { logLine } from '../../render/plain.js';
import { historyName, type Track } from '../names.js';
import { notify, type WorkflowStep } from '../step.js';
import { ArtifactStore } from './artifact-store.js';
import { CacheStore, newEntryId } from './cache-store.js';
import { CommittedFile } from './committed-file.js';
import { isEmpty, NO_CONTENTS, renamed, unite, type TrackContents } from './contents.js';
import { DataBranch } from './data-branch.js';
import { encodeEntry, type TrackEntry } from './entry.js';
import { gather, type Gathered } from './gather.js';

const CACHE_ALONE = 'so the history is read from the cache alone: it is gone after 7 days without a run';

/** A track as it was read. */
export interface StoredTrack extends Omit<Gathered, 'problems'> {
  track: Track;
}

export class HistoryStores {
  readonly #cache: CacheStore;
  readonly #artifacts: ArtifactStore;
  readonly #permanent: { branch: DataBranch; file: CommittedFile };
  readonly #reads = new Map<string, Promise<StoredTrack>>();
  readonly #details = new Map<string, Buffer>();

  /** From any track that was read. */
  readonly loadDetail = loadingOnce((key) => {
    const bytes = this.#details.get(key);
    return Promise.resolve(bytes ? decodeDetail(bytes) : null);
  });

  constructor(
    private readonly step: WorkflowStep,
    atBase?: FileReader,
  ) {
    const { event, inputs, ref, defaultBranch } = step;
    const base = event.kind === 'branch' ? event.branch : event.base.branch;
    if (inputs.history === 'branch' && [base, defaultBranch].includes(inputs.historyBranch)) {
      throw new Refusal(`The history-branch ${inputs.historyBranch} holds code. Name a branch of its own.`);
    }
    const branches = event.kind === 'pull' ? [event.base.branch, defaultBranch] : [defaultBranch];
    const readableRefs = [ref, ...branches.map((branch) => `refs/heads/${branch}`)];
    this.#cache = new CacheStore({ ...step, readableRefs });
    this.#artifacts = new ArtifactStore(step);
    this.#permanent = { branch: new DataBranch(step), file: new CommittedFile(step, atBase) };
  }

  /** Asks the stores once for each track. */
  read(where: Omit<Track, 'name'>): Promise<StoredTrack> {
    const track = { ...where, name: this.step.inputs.name };
    return once(this.#reads, historyName(track), () => this.#readWithFormerNames(track));
  }

  detailOf({ detail }: Checkpoint): Buffer | undefined {
    return this.#details.get(detail ?? '');
  }

  /** With the series that its projects had as steps of their own, until they have one here. */
  async #readWithFormerNames(track: Track): Promise<StoredTrack> {
    let stored = await this.#read(track);
    const { name: whole, formerNames = {} } = this.step.inputs;
    for (const [folder, formerName] of Object.entries(track.pull ? {} : formerNames)) {
      const name = seriesNameOf(folder, whole === DEFAULT_NAME ? undefined : whole);
      if (stored.history.checkpoints.some((point) => point.name === name)) continue;
      const former = await this.#read({ ...track, name: formerName });
      if (former.outcome === 'unavailable') {
        throw new Refusal(
          `The history of the former name ${formerName} could not be read. Run this again later.`,
        );
      }
      if (isEmpty(former))
        notify(this.step, `${track.branch} has no history under the former name ${formerName}.`);
      stored = { ...stored, ...unite(stored, renamed(former, name)) };
    }
    for (const [key, bytes] of stored.details) this.#details.set(key, bytes);
    return stored;
  }

  async #read(track: Track): Promise<StoredTrack> {
    const [{ problems, ...gathered }, permanent] = await Promise.all([
      gather([this.#cache, this.#artifacts], track),
      this.#readPermanent(track),
    ]);
    for (const problem of problems) notify(this.step, problem);
    // A pull request's own series only adds to the trend, so it is not worth a word of advice.
    if (track.pull) return { ...gathered, track };
    this.#sayWhatIsMissing();

    const inActions = this.step.inputs.history === 'actions';
    let contents = unite(gathered, permanent ?? NO_CONTENTS);
    let found = gathered.outcome === 'found' || !isEmpty(permanent ?? NO_CONTENTS);
    if (inActions ? gathered.outcome === 'empty' : permanent && isEmpty(permanent)) {
      const former = await this.#readFormerStores(track);
      contents = unite(contents, former);
      found ||= !isEmpty(former);
    }
    const doubt =
      !permanent || gathered.outcome === 'unavailable' || (inActions && gathered.outcome === 'unused');
    return { ...gathered, ...contents, track, outcome: found ? 'found' : doubt ? 'unavailable' : 'empty' };
  }

  /** Writes what was stored together with `news`. Returns whether any store took it. */
  async write(stored: StoredTrack, news: TrackContents): Promise<boolean> {
    // After a reset, what could not be read no longer matters.
    const whole = stored.outcome !== 'unavailable' || news.history.marks.some(({ kind }) => kind === 'reset');
    const entry = { ...unite(stored, news), whole, absorbed: stored.absorbed };
    const saved = await Promise.all([
      this.#writeEntry(stored.track, entry),
      this.#writePermanent(stored.track, entry),
    ]);
    if (!saved.includes(true)) notify(this.step, 'This run could not be saved in any store.');
    return saved.includes(true);
  }

  /** `null` when it is unavailable. */
  async #readPermanent(track: Track): Promise<TrackContents | null> {
    const { history } = this.step.inputs;
    if (history === 'actions' || track.pull) return NO_CONTENTS;
    return this.#permanent[history].read(track).catch((error: unknown) => {
      notify(this.step, `The history ${history} could not be read. ${messageOf(error)}`);
      return null;
    });
  }

  /** A store that holds nothing yet may have been switched to. Most never were, so a failure is no outage. */
  async #readFormerStores(track: Track): Promise<TrackContents> {
    let contents = NO_CONTENTS;
    for (const [name, store] of Object.entries(this.#permanent)) {
      if (name === this.step.inputs.history) continue;
      try {
        contents = unite(contents, await store.read(track));
      } catch (error) {
        info(logLine(`No history was carried over from a ${name}: ${messageOf(error)}`));
      }
    }
    return contents;
  }

  #sayWhatIsMissing(): void {
    const { inputs, artifacts } = this.step;
    if (inputs.history !== 'actions') return;
    if (!artifacts) {
      notify(this.step, `This server has no artifacts, ${CACHE_ALONE}. "history: branch" keeps it for good.`);
    } else if (this.#artifacts.forbidden) {
      const overlap = 'and runs that overlap can lose a checkpoint';
      notify(this.step, `The job lacks the permission "actions: read", ${CACHE_ALONE}, ${overlap}.`);
    }
  }

  /** The artifact goes first: its id names both copies, so that a reader fetches only one. */
  async #writeEntry(track: Track, entry: TrackEntry): Promise<boolean> {
    const files = encodeEntry(entry);
    const failed = (store: string) => (error: unknown) => {
      notify(this.step, `The history could not be saved ${store}: ${messageOf(error)}.`);
      return null;
    };
    const id = await this.#artifacts.save(track, entry.whole, files).catch(failed('as an artifact'));
    const cached = await this.#cache
      .save(track, { id: id ?? newEntryId(), whole: entry.whole }, files)
      .catch(failed('in the cache'));
    return id !== null || cached === true;
  }

  async #writePermanent(track: Track, contents: TrackContents): Promise<boolean> {
    const { history } = this.step.inputs;
    if (history === 'actions' || track.pull) return false;
    if (history === 'file') return this.#permanent.file.write(contents).then(() => true);
    try {
      await this.#permanent.branch.write(track, contents);
      return true;
    } catch (error) {
      const needs = 'It needs the permission "contents: write", and no rule against pushing to it.';
      notify(this.step, `The data branch could not be written. ${needs} ${messageOf(error)}`);
      return false;
    }
  }
}
