// ESLint's `json` and `json-with-metadata`.
import { type Fields, fields, list, number, parseAnyJson, requiredList, string } from '../syntax/json.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

/** `eslint-suppressions.json` holds only counts, so a new finding can take the place of one that was fixed. */
function isSuppressedInBulk({ suppressions }: Fields): boolean {
  return list(suppressions).some((each) => fields(each).kind === 'file');
}

export const read: LintReader = (text) => {
  const report: ParsedLint = { tool: 'eslint', unabridged: true, findings: [] };
  const json = parseAnyJson(text);
  for (const result of list(fields(json).results ?? json).map(fields)) {
    const inBulk = list(result.suppressedMessages).map(fields).filter(isSuppressedInBulk);
    for (const { ruleId, severity, message, line, fatal } of [
      ...requiredList(result, 'messages'),
      ...inBulk,
    ]) {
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
