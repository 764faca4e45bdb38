// ESLint's `json` and `json-with-metadata`.
import { fields, list, number, parseAnyJson, requiredList, string } from '../syntax/json.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

export const read: LintReader = (text) => {
  const report: ParsedLint = { tool: 'eslint', findings: [] };
  const json = parseAnyJson(text);
  for (const result of list(fields(json).results ?? json).map(fields)) {
    for (const { ruleId, severity, message, line, fatal } of requiredList(result, 'messages')) {
      addFinding(report, {
        rule: string(ruleId),
        severity: number(severity) === 1 ? 'warning' : 'error',
        message: string(message),
        file: string(result.filePath),
        line: number(line),
        fatal: fatal === true,
      });
    }
  }
  return report;
};
