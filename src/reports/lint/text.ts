// What linters and type checkers print for people: `file:line: message`, and the layouts of the commonest tools.
import { detached, linesOf, withoutColour } from '../syntax/text.js';
import { addFinding, STOPPED_EARLY, type LintReader, type ParsedLint } from './reader.js';
import { unwrapped } from './unwrap.js';

type Parts = Partial<Record<'file' | 'line' | 'severity' | 'rule' | 'message' | 'fatal', string>>;

interface Layout {
  tool?: string;
  pattern: RegExp;
  /** Matches the line before, for a finding that takes two. */
  heading?: RegExp;
}

const MAX_LINE = 2000;
const FILE = String.raw`(?<file>(?:[A-Za-z]:)?[^\s:"'<>|][^:"<>|]*?)`;
const line = (pattern: string): RegExp => new RegExp(`^${pattern.replace('FILE', FILE)}$`);
const ARROW = line(String.raw`\s*--> FILE(?::cell \d+)?:(?<line>\d+):\d+`);

// The first match wins.
// prettier-ignore
const LAYOUTS: Layout[] = [
  { tool: 'tsc', pattern: line(String.raw`FILE(?:\(|:)(?<line>\d+)[,:]\d+(?:\):| -) (?<severity>error|warning) (?<rule>TS\d+): (?<message>.*)`) },
  { tool: 'pyright', pattern: line(String.raw`\s+FILE:(?<line>\d+):\d+ - (?<severity>error|warning): (?<message>.*?)(?: \((?<rule>report\w+)\))?`) },
  { tool: 'eslint', pattern: /^\s+(?<line>\d+):\d+ +(?<severity>error|warning) +(?<message>.*?\S)(?: {2,}(?<rule>[@\w/-]+))?$/ },
  { tool: 'ruff', pattern: ARROW, heading: /^(?<rule>[A-Z]+\d+|(?!error|warning|note|help)[a-z-]+):? (?:\[\*\] )?(?<message>.*)/ },
  { tool: 'ruff', pattern: ARROW, heading: /^(?<severity>error|warning)\[(?!E0\d{3})(?<rule>[\w-]+)\](?:\[\*\])?: (?<message>.*)/ },
  { tool: 'clippy', pattern: ARROW, heading: /^(?<severity>error|warning)(?<fatal>\[(?<rule>E\d+)\]|(?=: (?:expected|unexpected|mismatched|.*unclosed) ))?: (?<message>.*)/ },
  { tool: 'mypy', pattern: line(String.raw`FILE(?<=\.pyi?):(?<line>\d+)(?::\d+){0,3}: (?<severity>error|warning): (?<message>.*?)  \[(?<rule>[a-z-]+)\]`) },
  { pattern: line(String.raw`(?<fatal>vet(?:\.exe)?: )?FILE:(?<line>\d+)(?::\d+){0,3}:? (?:(?<severity>(?:fatal )?error|warning|note|info|style): )?(?<message>.*)`) },
];

/** Where plain lines name their rule: first, as flake8 does, or last, as golangci-lint and compilers do. */
const RULE_IN_MESSAGE = [
  /^(?<rule>[A-Z]+\d+|invalid-syntax):? (?:\[\*\] )?(?<message>.*)/,
  /^(?<message>.*) \[(?:(?<severity>Error|Warning)\/)?(?<rule>[@\w./=,-]*)\]$/,
  /^(?<message>.*) \((?<rule>[a-z][\w-]+|[A-Z]+\d+)\)$/,
];
const CRASH =
  /^(?:error TS\d+: |Traceback \(most recent call last\)|Oops! Something went wrong|ruff failed|panic: |FATAL ERROR: |level=error msg=|go: (?!warning)(?=.*(?:error|cannot|invalid|missing|unknown|needed|not found|does not|requires go)))|errors prevented further checking|: error: INTERNAL ERROR|: E0013: Plugin |import cycle not allowed|build constraints exclude all|^found packages /;
/** The go command says these while it loads packages, before any analysis. */
const GO_LOADING =
  /^(?:package \S+ is not in |no required module provides|missing go\.sum entry|cannot find (?:package|module)|module \S+ provides package|use of internal package|could not import|pattern \S+: |expected 'package')/;
/** golangci-lint ends with a count. */
const GOLANGCI_TOTAL = /^\d+ issues[:.]$/;
const SETTINGS = /^(?:tsc .*\.json|clippy .*\.toml)$/;
const ALL_CLEAR =
  /^(?:Success: no issues found|All checks passed|0 errors, 0 warnings|0 issues|\s*Finished .* target)/;
/** What a package manager or Go prints around a tool's own output. */
const FRAMING = /^(?:[>$#] |yarn run |Done in |\s*$)/;

export const read: LintReader = (text) => {
  const report: ParsedLint = { findings: [] };
  let [previous, lastFileName, unexplained] = ['', '', ''];
  let allClear = false;
  for (const current of unwrapped(plainLines(text))) {
    if (GOLANGCI_TOTAL.test(current)) report.tool ??= 'golangci';
    const found = /:\d|\(\d/.test(current) ? match(current, previous) : undefined;
    if (found) add(report, { file: lastFileName, ...found.parts }, found.tool);
    else if (CRASH.test(current)) report.failure ??= `${STOPPED_EARLY} (${current.slice(0, 200)})`;
    else if (ALL_CLEAR.test(current)) allClear = true;
    else if (!FRAMING.test(current)) unexplained ||= current.trim();
    // ESLint names a file once, above its findings.
    if (!found && /^\S.*\.\w+$/.test(current)) lastFileName = current;
    previous = current;
  }
  if (report.findings.length === 0 && unexplained && !allClear)
    report.failure ??= `it names no finding in a known format, and says "${unexplained.slice(0, 200)}"`;
  return report;
};

function* plainLines(text: Iterable<string>): Generator<string, void> {
  for (const written of linesOf(text))
    yield withoutColour(written.slice(0, MAX_LINE)).replaceAll('\u00a0', ' ').trimEnd();
}

function match(current: string, previous: string): { parts: Parts; tool?: string } | undefined {
  for (const { tool, pattern, heading } of LAYOUTS) {
    const parts: Parts | undefined = pattern.exec(current)?.groups;
    const above: Parts | undefined = parts && heading?.exec(previous)?.groups;
    if (!parts || (heading && !above)) continue;
    if (tool) return { tool, parts: { ...parts, ...above } };
    // A time of day, or prose, is no path.
    if (!/\.[A-Za-z]\w*$|^[\w./-]*[A-Za-z]{4}$/.test(parts.file ?? '')) return undefined;
    const named: Parts =
      RULE_IN_MESSAGE.map((each) => each.exec(parts.message ?? '')).find(Boolean)?.groups ?? {};
    return { parts: { ...parts, ...named, severity: parts.severity ?? named.severity } };
  }
  return undefined;
}

function add(report: ParsedLint, parts: Parts, tool: string | undefined): void {
  const { file = '', rule = '', severity = '', message = '' } = parts;
  // A note explains the finding before it.
  if (severity === 'note') return;
  report.tool ??= tool;
  addFinding(report, {
    rule: detached(rule),
    severity,
    message,
    file: detached(file),
    line: Number(parts.line),
    fatal: parts.fatal !== undefined || stopsTheTool(parts, tool),
  });
}

/** After an error in their settings or imports, tsc, Cargo and Go check nothing. */
function stopsTheTool({ file = '', rule, severity, message = '' }: Parts, tool = ''): boolean {
  if (file.endsWith('.go')) return GO_LOADING.test(message);
  if (/\bgo\.(?:mod|work|sum)$/.test(file)) return !rule;
  return severity === 'error' && SETTINGS.test(`${tool} ${file}`);
}
