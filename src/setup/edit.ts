import { readFile } from 'node:fs/promises';
import { messageOf, Refusal } from '../base/refusal.js';

/** A file as it is and as it should be. `before` is `null` when it does not exist. */
export interface Edit {
  path: string;
  before: string | null;
  after: string;
}

export async function planEdit(path: string, change: (before: string | null) => string): Promise<Edit> {
  let before: string | null = null;
  try {
    before = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await readFile(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') {
      throw new Refusal(
        `${path} cannot be read as UTF-8 text (${messageOf(error)}), so nothing was written.`,
      );
    }
  }
  return { path, before, after: change(before) };
}

export function lineEndOf(text: string | null): string {
  return text?.includes('\r\n') ? '\r\n' : '\n';
}

/** `lines` after a blank line, with the line ends that the file has. */
export function appended(before: string | null, lines: string[]): string {
  const end = lineEndOf(before);
  const gap = !before ? '' : before.endsWith('\n') ? end : end + end;
  return `${before ?? ''}${gap}${lines.join(end)}${end}`;
}
