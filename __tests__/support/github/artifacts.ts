// Artifacts and the runs that own them: one name for each attempt of a run.
import { newBlob, signedUrl } from './blobs.js';
import { NOT_FOUND, paged, REPOSITORY_ID, rest, twirp } from './model.js';
import type { Artifact, Request, Reply, Route, Schema, State } from './model.js';

function sizeOf(artifact: Artifact, state: State): number {
  return artifact.size ?? state.blobs.get(artifact.blob)?.length ?? 0;
}

function ofJob({ caller, json }: Request, state: State): Artifact {
  return state.artifacts.find(
    ({ run, jobId, name }) =>
      run.id === caller.run.id && jobId === json.workflow_job_run_backend_id && name === json.name,
  )!;
}

function list(request: Request, state: State, runId?: number): Reply {
  const name = request.url.searchParams.get('name');
  const artifacts = state.artifacts
    .filter((a) => a.createdAt && (!name || a.name === name) && (!runId || a.run.id === runId))
    .sort((a, b) => (+a.createdAt! - +b.createdAt!) * (state.artifactOrder === 'oldest-first' ? 1 : -1));
  const described = (artifact: Artifact): Schema<'artifact'> => ({
    id: artifact.id,
    name: artifact.name,
    size_in_bytes: sizeOf(artifact, state),
    expired: artifact.expired ?? false,
    digest: artifact.digest,
    created_at: artifact.createdAt!.toISOString(),
    workflow_run: {
      id: artifact.run.id,
      repository_id: REPOSITORY_ID,
      head_repository_id: artifact.run.headRepositoryId,
      head_branch: artifact.run.headBranch,
      head_sha: artifact.run.headSha,
    },
  });
  return paged(request, artifacts, (page) => ({
    total_count: artifacts.length,
    artifacts: page.map(described),
  }));
}

/** Ids say nothing of age on GitHub, so here they fall as time goes on. */
export function newArtifactId(state: State): number {
  return 1_000_000 - state.nextId();
}

export const artifactRoutes: Route[] = [
  twirp('artifacts', 'CreateArtifact', ({ caller: { run, jobId }, json: { name } }, state) => {
    if (state.artifacts.some((a) => a.run.id === run.id && a.attempt === run.attempt && a.name === name)) {
      return { status: 409, body: { code: 'already_exists', msg: 'an artifact with this name exists' } };
    }
    const blob = newBlob(state, 'artifacts');
    state.artifacts.push({ id: newArtifactId(state), name, run, jobId, attempt: run.attempt, blob });
    return { body: { ok: true, signed_upload_url: signedUrl(state, blob) } };
  }),
  twirp('artifacts', 'FinalizeArtifact', (request, state) => {
    const artifact = ofJob(request, state);
    Object.assign(artifact, { createdAt: state.now(), digest: request.json.hash });
    return { body: { ok: true, artifact_id: String(artifact.id) } };
  }),
  twirp('artifacts', 'ListArtifacts', ({ caller, json }, state) => {
    const artifacts = state.artifacts
      .filter(({ run, createdAt }) => createdAt && run.id === caller.run.id)
      .filter(({ id, name }) => name === (json.name_filter ?? name) && id === +(json.id_filter ?? id))
      .map((artifact) => ({
        workflow_run_backend_id: String(artifact.run.id),
        workflow_job_run_backend_id: artifact.jobId,
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(sizeOf(artifact, state)),
        created_at: artifact.createdAt!.toISOString(),
        digest: artifact.digest,
      }));
    return { body: { artifacts } };
  }),
  twirp('artifacts', 'GetSignedArtifactURL', (request, state) => ({
    body: { signed_url: signedUrl(state, ofJob(request, state).blob) },
  })),
  twirp('artifacts', 'DeleteArtifact', (request, state) => {
    const artifact = ofJob(request, state);
    state.artifacts = state.artifacts.filter((other) => other !== artifact);
    return { body: { ok: true, artifact_id: String(artifact.id) } };
  }),

  rest('GET /actions/artifacts', ['actions', 'read'], (request, state) => list(request, state)),
  rest('GET /actions/runs/(\\d+)/artifacts', ['actions', 'read'], (request, state) =>
    list(request, state, +request.params[0]),
  ),
  rest('GET /actions/artifacts/(\\d+)/zip', ['actions', 'read'], ({ params: [id] }, state) => {
    const artifact = state.artifacts.find((candidate) => candidate.id === +id);
    if (!artifact) return NOT_FOUND;
    if (artifact.expired) return { status: 410, body: { message: 'Artifact has expired' } };
    return { status: 302, headers: { location: signedUrl(state, artifact.blob) } };
  }),
  rest('GET /actions/runs/(\\d+)', ['actions', 'read'], ({ params: [id] }, state) => {
    const run = state.runs.find((candidate) => candidate.id === +id);
    if (!run) return NOT_FOUND;
    return { body: { id: run.id, event: run.event } satisfies Schema<'workflow-run'> };
  }),
];
