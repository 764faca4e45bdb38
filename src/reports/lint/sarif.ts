// SARIF 2.1. A result may leave its rule, level, message and file to tables elsewhere in its run.
import { toolsNamedIn } from '../../engine/lint/edits.js';
import { decodedUri } from '../paths/resolve.js';
import { type Fields, fields, list, number, parseJson, requiredList, string } from '../syntax/json.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

export const read: LintReader = (text) => {
  const report: ParsedLint = { findings: [] };
  const runs = requiredList(parseJson(text), 'runs');
  for (const run of runs) readRun(run, report);
  if (runs.length === 0) report.failure = 'it holds no run';
  return report;
};

function readRun(run: Fields, report: ParsedLint): void {
  const tool = fields(run.tool);
  const driver = fields(tool.driver);
  const name = string(driver.name).toLowerCase();
  report.tool ??= toolsNamedIn(name)[0] ?? (name || undefined);
  report.version ??= string(driver.semanticVersion ?? driver.version) || undefined;
  report.failure ??= failureOf(run);

  const components = [driver, ...list(tool.extensions).map(fields)];
  const rules = new Map(
    components.flatMap((each) => list(each.rules).map(fields)).map((rule) => [rule.id, rule]),
  );
  for (const result of list(run.results).map(fields)) {
    if (!isFinding(result)) continue;
    const reference = fields(result.rule);
    const indexed = list(driver.rules)[number(result.ruleIndex ?? reference.index) ?? -1];
    const id = string(result.ruleId ?? reference.id ?? fields(indexed).id);
    const rule = rules.get(id) ?? {};
    const severity = string(result.level ?? fields(rule.defaultConfiguration).level) || 'warning';
    if (severity === 'none') continue;
    const { artifactLocation, region } = fields(fields(list(result.locations)[0]).physicalLocation);
    addFinding(report, {
      rule: id,
      severity,
      message: messageOf(fields(result.message), rule),
      file: pathOf(fields(artifactLocation), run),
      line: number(fields(region).startLine),
    });
  }
}

function isFinding({ kind = 'fail', baselineState, suppressions }: Fields): boolean {
  const isSuppressed = list(suppressions).some((each) => (fields(each).status ?? 'accepted') === 'accepted');
  return kind === 'fail' && baselineState !== 'absent' && !isSuppressed;
}

function failureOf(run: Fields): string | undefined {
  for (const invocation of list(run.invocations).map(fields)) {
    const error = [
      ...list(invocation.toolExecutionNotifications),
      ...list(invocation.toolConfigurationNotifications),
    ]
      .map(fields)
      .find(({ level }) => level === 'error');
    const reason = string(fields(error?.message).text).split('\n', 1)[0]?.slice(0, 200);
    if (error || invocation.executionSuccessful === false)
      return `the tool says that it failed${reason ? ` (${reason})` : ''}`;
  }
  // The standard keeps an empty list for a run that found nothing.
  return Array.isArray(run.results) ? undefined : 'its run has no list of results';
}

function messageOf(message: Fields, rule: Fields): string {
  const template = string(message.text ?? fields(fields(rule.messageStrings)[string(message.id)]).text);
  const values = list(message.arguments);
  return template.replace(/\{(\d+)\}/g, (whole, index: string) => string(values[Number(index)]) || whole);
}

function pathOf(location: Fields, run: Fields): string {
  const listed = fields(fields(list(run.artifacts)[number(location.index) ?? -1]).location);
  const { uri, uriBaseId } = location.uri === undefined ? listed : location;
  if (string(uri).startsWith('file:')) return string(uri).replace(/^file:\/(?!\/)/, 'file:///');
  const base = string(fields(fields(run.originalUriBaseIds)[string(uriBaseId)]).uri);
  return base.startsWith('file://') ? base + string(uri) : decodedUri(base + string(uri));
}
