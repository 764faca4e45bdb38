import { fields, number, parseJson, requiredList, string } from '../syntax/json.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

export const read: LintReader = (text) => {
  const json = parseJson(text);
  const report: ParsedLint = { tool: 'pyright', version: string(json.version) || undefined, findings: [] };
  for (const { rule, severity, message, file, range } of requiredList(json, 'generalDiagnostics')) {
    // Information with no rule is the answer to a `reveal_type`.
    if (!rule && severity === 'information') continue;
    addFinding(report, {
      rule: string(rule),
      severity: string(severity),
      message: string(message),
      file: string(file),
      line: (number(fields(fields(range).start).line) ?? -1) + 1,
      fatal: !rule && severity === 'error',
    });
  }
  if (fields(json.summary).filesAnalyzed === 0) report.failure ??= 'it found no file to analyse';
  return report;
};
