// Reads a file that was named as a lint report.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import type { LintReport } from '../../engine/lint/report.js';
import { checkSize, cutOff } from '../limits.js';
import { endsTooSoon, openReport } from '../parse.js';
import type { Origin } from '../paths/origin.js';
import { textOf } from '../syntax/text.js';
import { lintFormatOf, TEXT_FORMAT, type LintFormat } from './formats.js';
import { placeFindings } from './place.js';

/** Where nothing else tells whether an empty file is a clean run, its name may. */
const NEVER_EMPTY = /\.(?:sarif|xml)$|(?:ruff|eslint|golangci|clippy|pyright|sarif).*\.json$/i;

export interface LintFile {
  format: string;
  report: LintReport;
}

export async function readLintFile(path: string, source: string, origin: Origin): Promise<LintFile> {
  const pieces = textOf(path);
  try {
    const { head, text, format: other } = openReport(pieces);
    if (!head.trim()) {
      const failure = NEVER_EMPTY.test(basename(path))
        ? 'it is empty, so its tool may have crashed'
        : undefined;
      return { format: 'empty', report: { source, findings: [], empty: true, failure } };
    }
    const { name, syntax, load } = lintFormatOf(head) ?? textFormatFor(head, other?.kind);
    checkSize(statSync(path).size, syntax === 'json');
    const parsed = (await load()).read(text);
    await placeFindings(parsed.findings, origin);
    const neverEmpty = syntax === 'json' || syntax === 'xml';
    return { format: name, report: { source, ...parsed, neverEmpty } };
  } finally {
    pieces.return();
  }
}

function textFormatFor(head: string, kind: string | undefined): LintFormat {
  if (kind) throw new Refusal(`it is a report of ${kind}, not of lint. Name it under \`${kind}\`.`);
  if (endsTooSoon(head) || /^\s*\[\s*(?:\{[^\]]*)?$/.test(head))
    throw cutOff('it ends before its format shows');
  if (!/^\s*(?:[{<]|\[\s*\{)/.test(head)) return TEXT_FORMAT;
  throw new Refusal(
    'it is not a lint report in a known format. See docs/reference.md for those that are read.',
  );
}

/** For `inspect`, which is not told the kind. Plain text must hold a finding, or say that there is none. */
export async function isLintFile(path: string): Promise<boolean> {
  const pieces = textOf(path);
  try {
    const { head, format } = openReport(pieces);
    if (format || !head.trim()) return false;
    if (lintFormatOf(head)) return true;
    if (/^\s*[{<]/.test(head)) return false;
    const { findings, failure } = (await TEXT_FORMAT.load()).read([head]);
    return findings.length > 0 || !failure?.startsWith('it names no finding');
  } catch {
    // Reading it as a report of tests gives the cause.
    return false;
  } finally {
    pieces.return();
  }
}
