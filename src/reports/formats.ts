import type { Reader, Report } from './report.js';

export interface Format {
  name: string;
  kind: Report['kind'];
  syntax: 'xml' | 'json' | 'lines';
  /** Matches the start of a file in this format; for XML, from the root element on. */
  sign: RegExp;
  load: () => Promise<{ read: Reader }>;
}

// The first match wins. So does the earlier format when one run is found in two, so the richer go first.
// prettier-ignore
export const FORMATS: readonly Format[] = [
  { name: 'go-json', kind: 'tests', syntax: 'lines', sign: /^\{(?="(?:Time|Action|ImportPath|Package)").*"Action": ?"/m, load: () => import('./tests/go-json.js') },
  { name: 'jest-json', kind: 'tests', syntax: 'json', sign: /"(?:num(?:Failed|Total)Test(?:Suite)?s|assertionResults)"\s*:/, load: () => import('./tests/jest-json.js') },
  { name: 'pytest-json', kind: 'tests', syntax: 'json', sign: /^(?![^]*"\$report_type")[^]*"nodeid"\s*:|"exitcode"\s*:\s*\d+,\s*"(?:root|summary)"/, load: () => import('./tests/pytest-json.js') },
  { name: 'mocha-json', kind: 'tests', syntax: 'json', sign: /"stats"\s*:\s*\{[^{}]*"passes"[^{}]*\},\s*"tests"|"currentRetry"\s*:/, load: () => import('./tests/mocha-json.js') },
  { name: 'nunit3', kind: 'tests', syntax: 'xml', sign: /^<test-run[\s>/]|^<test-suite\s[^>]*fullname=/, load: () => import('./tests/nunit3.js') },
  { name: 'xunit-net', kind: 'tests', syntax: 'xml', sign: /^<assemblies[\s>/]|^<assembly\s[^>]*test-framework=/, load: () => import('./tests/xunit-net.js') },
  { name: 'trx', kind: 'tests', syntax: 'xml', sign: /^<TestRun[\s>/]/, load: () => import('./tests/trx.js') },
  { name: 'junit', kind: 'tests', syntax: 'xml', sign: /^<testsuites?[\s>/]/, load: () => import('./tests/junit.js') },
  { name: 'ctrf', kind: 'tests', syntax: 'json', sign: /"reportFormat"\s*:\s*"CTRF"|"results"\s*:\s*\{\s*"(?:tool|summary|tests)"\s*:/, load: () => import('./tests/ctrf.js') },
  { name: 'coverage-py', kind: 'coverage', syntax: 'json', sign: /"(?:executed_lines|num_statements|percent_covered)"\s*:/, load: () => import('./coverage/coverage-py.js') },
  { name: 'go-cover', kind: 'coverage', syntax: 'lines', sign: /^mode: (?:set|count|atomic)\b/, load: () => import('./coverage/go-cover.js') },
  { name: 'istanbul-final', kind: 'coverage', syntax: 'json', sign: /"statementMap"\s*:/, load: () => import('./coverage/istanbul-final.js') },
  { name: 'simplecov', kind: 'coverage', syntax: 'json', sign: /"simplecov_version"|"coverage"\s*:\s*\{\s*"[^"]+"\s*:\s*(?:\{\s*"lines"\s*:\s*)?\[/, load: () => import('./coverage/simplecov.js') },
  { name: 'jacoco', kind: 'coverage', syntax: 'xml', sign: /^<report\s[^>]*(?:\/>|>\s*<(?:sessioninfo|group|package|counter|\/report)\b)/, load: () => import('./coverage/jacoco.js') },
  { name: 'lcov', kind: 'coverage', syntax: 'lines', sign: /^(?:#.*\s+)*(?:TN|SF):/, load: () => import('./coverage/lcov.js') },
  { name: 'cobertura', kind: 'coverage', syntax: 'xml', sign: /^<coverage\s[^>]*(?:line-rate|lines-valid)\s*=|^<coverage\b[^>]*>\s*<(?:sources|packages)\b/, load: () => import('./coverage/cobertura.js') },
  { name: 'clover', kind: 'coverage', syntax: 'xml', sign: /^<coverage\s[^>]*(?:generated|clover)\s*=|^<coverage\b[^>]*>\s*<project\b/, load: () => import('./coverage/clover.js') },
  { name: 'istanbul-summary', kind: 'coverage', syntax: 'json', sign: /"lines"\s*:\s*\{(?=[^{}]*"covered")[^{}]*"pct"/, load: () => import('./coverage/istanbul-summary.js') },
  { name: 'tap', kind: 'tests', syntax: 'lines', sign: /^(?:TAP version \d+\s*$|1\.\.\d+\s*(?:#|$)|(?:not )?ok(?: \d+(?: |\r?$)| - |\r?$))/m, load: () => import('./tests/tap.js') },
];

const XML_PROLOG = /^(?:\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>)*/;

export function withoutProlog(text: string): string {
  return text.startsWith('<') ? text.replace(XML_PROLOG, '') : text;
}

/** Tells a file's format from the start of its text. */
export function formatOf(head: string): Format | undefined {
  const text = head.trimStart();
  const xml = text.startsWith('<');
  const body = withoutProlog(text);
  return FORMATS.find(
    ({ syntax, sign }) =>
      (syntax === 'xml') === xml && (syntax !== 'json' || text.startsWith('{')) && sign.test(body),
  );
}
