import type { Language } from './language.js';

export interface LanguageRow {
  files: RegExp;
  /** Parsers are large, so each is loaded only when a diff needs it. */
  load: () => Promise<{ language: Language }>;
}

const LANGUAGES: LanguageRow[] = [
  { files: /\.([cm]?[jt]sx?|vue|svelte)$/, load: () => import('./javascript.js') },
  { files: /\.pyi?$/, load: () => import('./python.js') },
  { files: /\.go$/, load: () => import('./go.js') },
  { files: /\.rs$/, load: () => import('./rust.js') },
  { files: /\.java$/, load: () => import('./java.js') },
];

export function languageOf(path: string): LanguageRow | undefined {
  return LANGUAGES.find(({ files }) => files.test(path));
}
