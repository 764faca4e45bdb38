import { readFileSync } from 'node:fs';
import { decodeText } from './text.js';

/** A text file as its user saved it, or `null` if it cannot be read. */
export function readText(path: string): string | null {
  try {
    return decodeText(readFileSync(path));
  } catch {
    return null;
  }
}
