import { withoutProlog } from '../formats.js';
import type { LintReader } from './reader.js';

export interface LintFormat {
  name: string;
  /** `json-lines` and `text` may be empty after a clean run. */
  syntax: 'xml' | 'json' | 'json-lines' | 'text';
  /** Matches the start of a file in this format; for XML, from the root element on. */
  sign: RegExp;
  load: () => Promise<{ read: LintReader }>;
}

// prettier-ignore
const STRUCTURED: readonly LintFormat[] = [
  { name: 'sarif', syntax: 'json', sign: /^\{[^]*"runs"\s*:\s*\[/, load: () => import('./sarif.js') },
  { name: 'checkstyle', syntax: 'xml', sign: /^<checkstyle[\s>/]/, load: () => import('./checkstyle.js') },
  { name: 'pyright-json', syntax: 'json', sign: /^\{[^]*"generalDiagnostics"\s*:/, load: () => import('./pyright.js') },
  { name: 'eslint-json', syntax: 'json', sign: /^(?:\[|\{\s*"(?:results|metadata)")[^]*"filePath"\s*:/, load: () => import('./eslint.js') },
  // An empty list is the same to either tool.
  { name: 'ruff-json', syntax: 'json', sign: /^\[(?:\s*\]|[^]*"(?:end_location|noqa_row)"\s*:)/, load: () => import('./ruff.js') },
  { name: 'clippy-json', syntax: 'json', sign: /^\{.*"reason": ?"(?:compiler-|build-)/m, load: () => import('./clippy.js') },
  { name: 'mypy-json', syntax: 'json-lines', sign: /^\{(?=.*"file": ?")(?=.*"severity": ?")/m, load: () => import('./mypy.js') },
];

export const TEXT_FORMAT: LintFormat = {
  name: 'lint-text',
  syntax: 'text',
  sign: /^/,
  load: () => import('./text.js'),
};

/** Tells a format other than plain text from the start of a report. */
export function lintFormatOf(head: string): LintFormat | undefined {
  const text = withoutProlog(head.trimStart());
  return STRUCTURED.find(({ sign }) => sign.test(text));
}
