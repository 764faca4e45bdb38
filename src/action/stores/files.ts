import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';

/** A folder's content, by relative path with `/`. */
export type Files = Map<string, Buffer>;

/** Stored data that is corrupt or too large, so that trying again would not help. */
export class Unusable extends Error {
  static refuseOver(maxBytes: number, bytes: number): void {
    if (bytes > maxBytes) throw new Unusable(`it is larger than ${maxBytes / 2 ** 20} MB`);
  }
}

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** A folder that does not exist has no files. */
export async function readFiles(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const path of await glob('**', { cwd: folder, followSymbolicLinks: false })) {
    files.set(path, await readFile(join(folder, path)));
  }
  return files;
}

export function sizeOf(files: Files): number {
  return [...files.values()].reduce((sum, content) => sum + content.length, 0);
}
