import { copyFileSync, existsSync, statSync, symlinkSync } from 'node:fs';

/** On Windows a junction can lead only to a folder, and a link to a file takes a privilege. Without it, the file is copied. */
export function makeLink(target: string, path: string): void {
  const isFile = existsSync(target) && statSync(target).isFile();
  try {
    symlinkSync(target, path, isFile ? 'file' : 'junction');
  } catch (error) {
    if (!isFile || (error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
    copyFileSync(target, path);
  }
}
