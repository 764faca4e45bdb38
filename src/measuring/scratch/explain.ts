// Says when a failure may be the scratch copy's own, and how to cure that.
import { someOf } from '../../base/wording.js';
import type { Copy } from './copy.js';

const REFUSED_WRITE = /\b(EACCES|EPERM|EROFS|PermissionError)\b|permission denied|operation not permitted/i;
const REFUSED_CONNECTION =
  /\b(ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|connection refused|network is unreachable|name resolution|fetch failed|could not connect/i;
const MISSING =
  /\b(ENOENT|ERR_MODULE_NOT_FOUND|ModuleNotFoundError|ImportError|FileNotFoundError)\b|cannot find (module|package)|no such file|failed to (resolve|load)|not found/i;

const FOR_WRITES = '"sandbox": { "write": ["PATH"] }';
const FOR_NETWORK = '"sandbox": { "network": true }';

/** A sentence with the cure, or `undefined` if nothing in `message` points to the copy. */
export function copyFaultIn(message: string, copy: Copy): string | undefined {
  if (copy.whyNotInstalled) return copy.whyNotInstalled;
  const isConfined = copy.sandbox.kind === 'confining';
  if (isConfined && REFUSED_WRITE.test(message))
    return `The sandbox lets tests write only to the copy and its temporary folder. To allow more: ${FOR_WRITES}.`;
  if (isConfined && !copy.hasNetwork && REFUSED_CONNECTION.test(message))
    return `The sandbox lets tests reach no running service and no other host. If damaged code may use those: ${FOR_NETWORK}.`;
  if (!MISSING.test(message)) return undefined;
  const { missingOutput, ignored } = copy;
  if (missingOutput.length > 0) return withoutBuild(missingOutput);
  return ignored.tooLarge.length > 0
    ? `The copy lacks ${someOf(ignored.tooLarge)}, too large to copy.`
    : undefined;
}

export function withoutBuild(paths: string[]): string {
  return `${someOf(paths)} may have been built from today's source, so another revision does not get it. Give the command that makes it as "build" in .quality-ratchet.json.`;
}

/** For tests that pass in the project and not in the copy, whatever they said. */
export function cureForCopy(message: string, copy: Copy): string {
  const general =
    copy.sandbox.kind === 'confining'
      ? `If they need ${copy.hasNetwork ? '' : `a service, set ${FOR_NETWORK}; if `}to write outside the project, set ${FOR_WRITES}.`
      : 'They may depend on an absolute path, or on a folder beside the repository.';
  return copyFaultIn(message, copy) ?? general;
}
