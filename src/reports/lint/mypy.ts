// `mypy -O json`: one finding a line. What stops it early may come as plain text among them.
import { jsonLines, number, string } from '../syntax/json.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

export const read: LintReader = (text) => {
  const report: ParsedLint = { tool: 'mypy', findings: [] };
  for (const entry of jsonLines(text)) {
    if (typeof entry === 'string') {
      if (/^\{|\berror: /.test(entry))
        report.failure ??= `it has a line that is no finding (${entry.slice(0, 200)})`;
    } else if (entry.severity !== 'note') {
      addFinding(report, {
        rule: string(entry.code),
        severity: string(entry.severity),
        message: string(entry.message),
        file: string(entry.file),
        line: number(entry.line),
        // Only what blocks further checking has no code.
        fatal: entry.code === null,
      });
    }
  }
  return report;
};
