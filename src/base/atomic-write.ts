import { readdir, realpath, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

// Windows refuses a rename while a virus scanner has the file open, and the library tries again for this long.
const RETRY_MS = 500;

/** Replaces a file whole or not at all, making its folder if need be. Its mode stays, and so does a link to it. */
export async function writeFileAtomic(path: string, content: string | Buffer): Promise<void> {
  const target = await realpath(path).catch(() => path);
  await removeLeftovers(dirname(target), basename(target));
  // Given anything but a stream, the library takes a write that a full disk cut short for a whole one.
  await writeFile(target, Readable.from([content]), {
    timeout: RETRY_MS,
    tmpCreate: (file) => `${file}.tmp-${process.pid}`,
  });
}

/** Removes what killed writers left in `folder`: of the file `name`, or of any file. */
export async function removeLeftovers(folder: string, name?: string): Promise<void> {
  for (const entry of await readdir(folder).catch(() => [])) {
    // Release 1 wrote 16 hex digits where the process id is.
    const [, file, writer] = /^(.+)\.tmp-(\d+|[0-9a-f]{16})$/.exec(entry) ?? [];
    if (writer && file === (name ?? file) && !isRunning(Number(writer)))
      await rm(join(folder, entry), { force: true }).catch(() => undefined);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
