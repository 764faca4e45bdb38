// The part of a scratch copy that git fills: a revision, with each submodule at the commit that it names.
import { lstatSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Repository } from '../../git/repository.js';
import { SecondCheckout } from '../../git/second-checkout.js';
import { snapshotTree } from '../../git/snapshot.js';
import { submoduleWith } from '../../git/submodules.js';
import type { IgnoredFiles } from './ignored-files.js';
import { addEntry, FOLDER, SPARED, type Listing } from './mirror.js';

export class TrackedCopy {
  /** By their folders in the copy. */
  private readonly checkouts = new Map<string, SecondCheckout>();
  private inUse: SecondCheckout[] = [];

  constructor(
    private readonly repository: Repository,
    private readonly places: { root: string; support: string },
    private readonly ignored: IgnoredFiles,
  ) {}

  /** Returns a listing that spares what it checked out. For the work, a submodule's uncommitted edits come too. */
  async moveTo(revision: string, isWork: boolean): Promise<Listing> {
    const listing: Listing = new Map();
    const ignoredPaths = [...this.ignored.items.map(({ path }) => path), ...this.ignored.environments];
    this.inUse = [];
    const checkOut = async (repository: Repository, folder: string, wanted: string): Promise<void> => {
      const checkout = await this.checkoutAt(repository, folder);
      const { files, links, submodules } = await checkout.moveTo(wanted, ignoredPaths);
      this.inUse.push(checkout);
      for (const link of links.map((path) => join(folder, path))) {
        // Where git makes no links, as by default on Windows, it writes a file.
        const entries = lstatSync(link).isSymbolicLink()
          ? this.ignored.entriesForLink(relative(this.places.root, link))
          : [];
        for (const [path, entry] of entries) addEntry(listing, path, entry);
      }
      for (const path of ['.git', ...files, ...links]) addEntry(listing, join(folder, path), SPARED);
      for (const { path, commit } of submodules) {
        addEntry(listing, join(folder, path), FOLDER);
        const inner = await submoduleWith(repository, path, commit);
        if (inner)
          await checkOut(
            inner,
            join(folder, path),
            isWork ? await snapshotTree(inner.root, { skipLarge: true }) : commit,
          );
      }
    };
    await checkOut(this.repository, this.places.root, revision);
    return listing;
  }

  async restore(): Promise<void> {
    for (const checkout of this.inUse) await checkout.restore();
  }

  private async checkoutAt(repository: Repository, folder: string): Promise<SecondCheckout> {
    const index = join(this.places.support, `index-${this.checkouts.size}`);
    const checkout = this.checkouts.get(folder) ?? (await SecondCheckout.open(repository, folder, index));
    this.checkouts.set(folder, checkout);
    return checkout;
  }
}
