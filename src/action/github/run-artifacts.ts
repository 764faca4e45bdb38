// This run's own artifacts. The runner's token serves here, so none of it needs a permission.
import { stat } from 'node:fs/promises';
import type { Artifact, ArtifactClient } from '@actions/artifact';
import { glob } from 'tinyglobby';
import type { Deadlines } from './deadlines.js';

export class RunArtifacts {
  #listed?: Promise<Artifact[]>;

  constructor(private readonly deadlines: Deadlines) {}

  /** Asked once. If that fails, no upload is tried, so an outage costs one deadline. */
  list(): Promise<Artifact[]> {
    return (this.#listed ??= this.#call(async (client) => (await client.listArtifacts()).artifacts));
  }

  async download({ id, size, digest }: Artifact, folder: string): Promise<void> {
    const options = { path: folder, expectedHash: digest };
    const { digestMismatch } = await this.#call((client) => client.downloadArtifact(id, options), size);
    if (digestMismatch) throw new Error('its digest does not match');
  }

  /** Uploads all of `folder` and returns the artifact's id. A name is taken once a run, unless `replace`. */
  async upload(name: string, folder: string, { replace } = { replace: true }): Promise<number> {
    if ((await this.list()).some((artifact) => artifact.name === name) && replace) {
      await this.#call((client) => client.deleteArtifact(name));
    }
    const files = await glob('**', { cwd: folder, absolute: true, dot: true });
    let bytes = 0;
    for (const file of files) bytes += (await stat(file)).size;
    const { id } = await this.#call((client) => client.uploadArtifact(name, files, folder), bytes);
    if (id === undefined) throw new Error('GitHub gave it no id');
    return id;
  }

  async #call<T>(ask: (client: ArtifactClient) => Promise<T>, bytes?: number): Promise<T> {
    const { default: client } = await import('@actions/artifact');
    return this.deadlines.within(() => ask(client), { bytes });
  }
}
