// Another run's artifact, read into memory within a limit. The toolkit would unpack any size, to any path.
import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { messageOf } from '../../engine/refusal.js';
import { Unusable, type Files } from '../stores/files.js';
import type { Api } from './api.js';

export interface Downloadable {
  id: number;
  size_in_bytes: number;
  digest?: string | null;
}

/** By time, since ids say nothing of age. */
export function newestOf<Artifact extends { created_at: string | null }>(
  artifacts: Artifact[],
): Artifact | undefined {
  return artifacts.toSorted((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? ''))[0];
}

export async function downloadArtifact(api: Api, artifact: Downloadable, maxBytes: number): Promise<Files> {
  Unusable.refuseOver(maxBytes, artifact.size_in_bytes);
  const zip = await api.call(
    async ({ rest }, repo) => {
      const { data } = await rest.actions.downloadArtifact({
        ...repo,
        artifact_id: artifact.id,
        archive_format: 'zip',
        request: { parseSuccessResponseBody: false },
      });
      // The listed size is the uploader's word.
      return collect(data as AsyncIterable<Uint8Array>, maxBytes);
    },
    { bytes: artifact.size_in_bytes },
  );
  const digest = `sha256:${createHash('sha256').update(zip).digest('hex')}`;
  if (digest !== (artifact.digest ?? digest)) throw new Unusable('its digest does not match');
  return unzip(zip, maxBytes);
}

async function collect(stream: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Buffer> {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of stream) {
    Unusable.refuseOver(maxBytes, (bytes += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function unzip(zip: Buffer, maxBytes: number): Files {
  let bytes = 0;
  try {
    // fflate unpacks no more of a file than the size that the archive declares for it.
    const files = unzipSync(zip, {
      filter({ size, originalSize }) {
        Unusable.refuseOver(maxBytes, (bytes += Math.max(size, originalSize)));
        return true;
      },
    });
    return new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  } catch (error) {
    throw new Unusable(messageOf(error));
  }
}
