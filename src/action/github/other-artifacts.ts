// Other runs' artifacts: listed, and read into memory within a limit.
import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { messageOf } from '../../base/refusal.js';
import { Unusable, type Files } from '../stores/files.js';
import { PAGE_SIZE, type Api } from './api.js';

export type ListedArtifact = Awaited<ReturnType<Api['rest']['actions']['getArtifact']>>['data'];

/** A page of the repository's artifacts of one name, or of one run's. */
export async function listArtifacts(
  api: Api,
  { name, runId, page = 1 }: { name: string; runId?: number; page?: number },
): Promise<{ total_count: number; artifacts: ListedArtifact[] }> {
  const query = { ...api.repo, name, per_page: PAGE_SIZE, page };
  const { data } = await (runId === undefined
    ? api.rest.actions.listArtifactsForRepo(query)
    : api.rest.actions.listWorkflowRunArtifacts({ ...query, run_id: runId }));
  return data;
}

export function timeOfArtifact(artifact?: ListedArtifact): number {
  return Date.parse(artifact?.created_at ?? '') || 0;
}

/** By time, since ids say nothing of age. */
export function newestOf(artifacts: ListedArtifact[]): ListedArtifact | undefined {
  return artifacts.toSorted((a, b) => timeOfArtifact(b) - timeOfArtifact(a))[0];
}

/** The toolkit would unpack any size, to any path. */
export async function downloadArtifact(api: Api, artifact: ListedArtifact, maxBytes: number): Promise<Files> {
  const { id, size_in_bytes: bytes } = artifact;
  Unusable.refuseOver(maxBytes, bytes);
  const archive = { ...api.repo, artifact_id: id, archive_format: 'zip' };
  const zip = await api.download((request) => api.rest.actions.downloadArtifact({ ...archive, request }), {
    bytes,
    // The listed size is the uploader's word.
    read: (body) => collect(body, maxBytes),
  });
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
