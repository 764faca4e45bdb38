import { shortCommit } from './figures.js';
import { linesOf } from './listing.js';

export interface SourceLocation {
  file?: string;
  line?: number;
  end_line?: number;
}

/** Where GitHub shows a place at a commit; nothing for a path that leads out of the repository. */
export function fileUrl(
  repositoryUrl: string | undefined,
  commit: string | null | undefined,
  place: SourceLocation,
): string | undefined {
  const segments = place.file?.split('/') ?? [''];
  const outsideRepository = segments.some((segment) => /^\.{0,2}$|:|\p{Cs}/u.test(segment));
  if (!repositoryUrl || !commit || !shortCommit(commit) || outsideRepository) return undefined;
  const lines = linesOf(place);
  const anchor = lines ? `#L${lines.replace('-', '-L')}` : '';
  return `${repositoryUrl}/blob/${commit}/${segments.map(encodeURIComponent).join('/')}${anchor}`;
}

export function commitUrl(
  repositoryUrl: string | undefined,
  commit: string | null | undefined,
): string | undefined {
  return repositoryUrl && commit && shortCommit(commit) ? `${repositoryUrl}/commit/${commit}` : undefined;
}
