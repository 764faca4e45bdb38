// Cargo's `--message-format=json`, from `clippy` or `check`.
import { cutOff } from '../limits.js';
import { fields, jsonLines, list, number, string } from '../syntax/json.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

export const read: LintReader = (text) => {
  const report: ParsedLint = { tool: 'clippy', findings: [] };
  // A file is checked once for each target that holds it.
  const seen = new Set<string>();
  let succeeded: unknown;
  for (const entry of jsonLines(text)) {
    if (typeof entry === 'string') {
      if (entry.startsWith('{')) report.failure ??= 'one of its lines is not valid JSON';
      continue;
    }
    if (entry.reason === 'build-finished') succeeded = entry.success;
    const { level, code, message, spans } = fields(entry.message);
    const span = list(spans)
      .map(fields)
      .find(({ is_primary }) => is_primary);
    if (!span || (level !== 'error' && level !== 'warning')) continue;
    const id = JSON.stringify([span.file_name, span.line_start, span.column_start, message]);
    if (seen.has(id)) continue;
    seen.add(id);
    const rule = string(fields(code).code);
    addFinding(report, {
      rule,
      severity: level,
      message: string(message),
      file: string(span.file_name),
      line: number(span.line_start),
      // Lints run only on code that compiles.
      fatal: level === 'error' && /^(?:E\d+)?$/.test(rule),
    });
  }
  if (succeeded === undefined) throw cutOff('it has no "build-finished" line');
  if (!succeeded && !report.findings.some(({ level }) => level === 'error'))
    report.failure ??= 'the build failed';
  return report;
};
