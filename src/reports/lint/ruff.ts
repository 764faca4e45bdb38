import { fields, list, number, parseAnyJson, string } from '../syntax/json.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

export const read: LintReader = (text) => {
  const report: ParsedLint = { findings: [] };
  for (const { code, name, severity, message, filename, location, cell } of list(parseAnyJson(text)).map(
    fields,
  )) {
    report.tool = 'ruff';
    addFinding(report, {
      rule: string(code ?? name),
      severity: string(severity),
      message: string(message),
      file: string(filename),
      // In a notebook, rows count from the start of a cell.
      line: cell ? undefined : number(fields(location).row),
    });
  }
  return report;
};
