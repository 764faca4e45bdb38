import { go } from './go.js';
import { javascript } from './javascript.js';
import type { Language } from './language.js';
import { python } from './python.js';

const LANGUAGES = [javascript, python, go];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ files }) => files.test(path));
}
