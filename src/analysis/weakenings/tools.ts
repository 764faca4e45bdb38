// Where type checkers, linters, coverage tools and test runners keep the options that make them ask less.
import { JS_RUNNER, PYTEST } from './excluded-tests.js';

/**
 * - `excludes` and `includes` are lists of paths.
 * - `disables` and `enables` are lists of rules.
 * - `level` is a rule or a flag with a value such as `true`, `"warn"` or `"off"`. `lax` is a flag that is stricter when off.
 * - `retries` is a count.
 * - `preset` brings in rules that the file does not show.
 */
export type Role = 'excludes' | 'includes' | 'disables' | 'enables' | 'level' | 'lax' | 'retries' | 'preset';

export interface Tool {
  check: 'type checks' | 'lint' | 'coverage' | 'tests';
  files?: RegExp;
  /** Matches the keys of the tool's settings in a file that it shares. What follows the match is the option. */
  section?: RegExp;
  /** Matches a call of the tool. Its flags are options too, without their dashes. */
  command?: RegExp;
  /** Each matches an option's keys, joined by dots. The group `rule` is a rule's name, and `scope` the paths that it applies to. */
  options: Partial<Record<Role, RegExp>>;
  /** The key that says which paths the options beside it apply to. */
  scope?: string;
  /** Matches the rules that are off unless a file turns them on. */
  optIn?: RegExp;
  /** Matches the rules that `strict` turns on. */
  strict?: RegExp;
  /** A rule's name stands for all that begin with it, as `E` does for `E501`. */
  prefixes?: true;
  /** A rule that is no longer mentioned may still be on. */
  hasDefaults?: true;
  /** Its file only adds to a configuration that is kept elsewhere. */
  isAddOn?: true;
}

/** Options are matched whole, with `-` and `_` alike. */
function options(patterns: Partial<Record<Role, string>>): Tool['options'] {
  return Object.fromEntries(
    Object.entries(patterns).map(([role, pattern]) => [
      role,
      new RegExp(`^(?:${pattern.replaceAll('-', '[-_]')})$`),
    ]),
  );
}

const named = (names: string): RegExp => new RegExp(`(^|/)(${names})$`);
const python = (names: string): RegExp => named(String.raw`pyproject\.toml|setup\.cfg|tox\.ini|${names}`);

const TS_STRICT = 'strict\\w+|noImplicit(Any|This)|alwaysStrict|useUnknownInCatchVariables';
const TS_OPT_IN =
  'noImplicit(Returns|Override)|noUnused\\w+|noUnchecked\\w+|noFallthroughCasesInSwitch|noPropertyAccessFromIndexSignature|exactOptionalPropertyTypes|checkJs';
const MYPY_STRICT =
  'disallow_(any_generics|subclassing_any|untyped_\\w+|incomplete_defs)|check_untyped_defs|warn_(redundant_casts|unused_\\w+|return_any)|no_implicit_reexport|strict_equality|extra_checks';
const MYPY_OPT_IN = 'disallow_any_(unimported|expr|decorated|explicit)|warn_unreachable';

/** Ruff took over flake8's options. */
const FLAKE8 = options({
  excludes: '(lint.)?(extend-)?exclude',
  includes: 'include',
  disables: '(lint.)?(extend-)?(ignore|per-file-ignores(\\.(?<scope>.+))?)',
  enables: '(lint.)?(extend-)?select',
  preset: 'extend',
});

/** Rules that contradict a formatter or each other, and those that a library without types breaks. */
export const HARMLESS_RULES =
  /^(COM(81\d)?|ISC001|Q\d*|D20[36]|D21[23]|W191|W50[34]|E(11[147]|203|70[14])|import(-untyped)?|(prettier|@stylistic)\/.*)$/;

export const TOOLS: Tool[] = [
  {
    check: 'type checks',
    // A project that only builds or documents checks nothing that the main one does not.
    files: named(String.raw`[jt]sconfig(?!.*\b(build|cjs|esm|dist|docs?|eslint|tests?|spec)\b)[^/]*\.json`),
    options: options({
      excludes: 'exclude',
      includes: 'include|files',
      level: `compilerOptions.(?<rule>strict|${TS_STRICT}|${TS_OPT_IN})`,
      lax: 'compilerOptions.(?<rule>noCheck|allowUnreachableCode|suppress\\w+Errors|noStrictGenericChecks)',
      preset: 'extends|references.path',
    }),
    strict: new RegExp(`^(${TS_STRICT})$`),
    optIn: new RegExp(`^(${TS_OPT_IN})$`),
  },
  {
    check: 'type checks',
    files: python(String.raw`\.?mypy\.ini`),
    section: /^(tool\.)?mypy(\.overrides|-(?<scope>.+))?\./,
    command: /\bmypy\b/,
    options: options({
      excludes: 'exclude',
      includes: 'files|packages',
      disables: 'disable-error-code',
      enables: 'enable-error-code',
      level: `(?<rule>strict|strict_optional|warn_no_return|${MYPY_STRICT}|${MYPY_OPT_IN})`,
      lax: '(?<rule>ignore-errors|allow-(untyped|incomplete|any)-.+|implicit-optional|no-strict-optional)',
    }),
    scope: 'module',
    strict: new RegExp(`^(${MYPY_STRICT})$`),
    optIn: new RegExp(`^(${MYPY_OPT_IN})$`),
  },
  {
    check: 'type checks',
    files: python(String.raw`pyrightconfig\.json`),
    section: /^tool\.(based)?pyright\./,
    options: options({
      excludes: 'exclude|ignore',
      includes: 'include|strict',
      level:
        '(executionEnvironments.)?(?<rule>typeCheckingMode|report(?!Missing(TypeStubs|ModuleSource))\\w+)',
      preset: 'extends',
    }),
    scope: 'root',
    hasDefaults: true,
  },

  {
    check: 'lint',
    files: named(String.raw`package\.json|\.eslintrc(\.\w+)?|eslint\.config\.\w+|\.oxlintrc\.json`),
    section: /^eslint(Config\.|(?=Ignore))/,
    command: /\beslint\b/,
    options: options({
      excludes: '(.*\\.)?(ignores|globalIgnores|ignorePatterns)|Ignore|ignore-pattern',
      level: '(.*\\.)?rules\\.(?<rule>[^.]+)',
      preset: '(.*\\.)?(extends|plugins(\\..+)?)',
    }),
    scope: 'files',
    hasDefaults: true,
  },
  {
    check: 'lint',
    files: named(String.raw`\.eslintignore`),
    options: options({ excludes: '' }),
    isAddOn: true,
  },
  {
    check: 'lint',
    files: named(String.raw`biome\.jsonc?`),
    options: options({
      excludes: '(files|linter).ignore',
      includes: '(files|linter).includes?',
      level: '(overrides.)?linter.(rules\\.\\w+\\.)?(?<rule>\\w+)(\\.level)?',
      preset: 'extends',
    }),
    scope: 'includes',
    hasDefaults: true,
  },
  {
    check: 'lint',
    files: python(String.raw`\.?ruff\.toml`),
    section: /^tool\.ruff\./,
    command: /\bruff\b(?! format)/,
    options: FLAKE8,
    prefixes: true,
  },
  {
    check: 'lint',
    files: python(String.raw`\.flake8`),
    section: /^(tool\.)?flake8\./,
    command: /\bflake8\b/,
    options: FLAKE8,
    prefixes: true,
  },
  {
    check: 'lint',
    files: python(String.raw`\.?pylintrc`),
    section: /^(tool\.)?pylint\./,
    command: /\bpylint\b/,
    options: options({ excludes: '(.*\\.)?ignore(-paths|-patterns)?', disables: '(.*\\.)?disable' }),
  },
  {
    check: 'lint',
    files: named(String.raw`\.golangci\.(ya?ml|toml|json)`),
    command: /\bgolangci-lint\b/,
    options: options({
      excludes: '(run.|issues.)?(skip|exclude)-(dirs|files)|linters.exclusions.paths',
      disables: '(linters.)?disable|(issues.exclude-rules|linters.exclusions.rules).linters',
      enables: '(linters.|formatters.)?enable',
      preset: 'version|linters.(default|enable-all|presets)',
    }),
    scope: 'path',
  },

  {
    check: 'coverage',
    files: JS_RUNNER,
    section: /^jest\./,
    command: /\b(jest|vitest)\b/,
    options: options({
      excludes: '(.*\\.)?(coveragePathIgnorePatterns|coverage.exclude)',
      includes: '(.*\\.)?(collectCoverageFrom|coverage.include)',
      preset: '(.*\\.)?(coverage.(provider|reporter)|collectCoverage|coverageProvider)',
    }),
  },
  {
    check: 'coverage',
    files: named(String.raw`package\.json|\.(nyc|c8)rc(\.\w+)?|(nyc|c8)\.config\.\w+`),
    section: /^(nyc|c8)\./,
    command: /\b(nyc|c8)\b/,
    options: options({ excludes: '(exports.)?exclude|x', includes: '(exports.)?include' }),
  },
  {
    check: 'coverage',
    files: python(String.raw`\.?coveragerc`),
    section: /^(tool\.coverage\.|coverage:)/,
    command: /\bcoverage (run|report|xml|lcov)\b/,
    options: options({
      excludes: '((run|report).)?omit',
      includes: '((run|report).)?(source(-pkgs)?|include)',
    }),
  },
  {
    check: 'coverage',
    files: named(String.raw`\.?codecov\.ya?ml`),
    options: options({ excludes: 'ignore' }),
  },
  {
    check: 'coverage',
    files: named(String.raw`\.testcoverage\.ya?ml`),
    options: options({ excludes: 'exclude.paths' }),
  },

  {
    check: 'tests',
    files: JS_RUNNER,
    section: /^mocha\./,
    command: /\b(vitest|mocha|playwright test)\b/,
    options: options({ retries: '(.*\\.)?(retries|test.retry(.count)?)|retry' }),
  },
  {
    check: 'tests',
    files: PYTEST,
    section: /^(tool[.:])?pytest\.(ini_options\.)?/,
    command: /\bpytest\b/,
    options: options({ retries: 'reruns|retries|force-flaky' }),
  },
  {
    check: 'tests',
    command: /\b(go test|gotestsum|ginkgo)\b/,
    options: options({ retries: 'rerun-fails|(ginkgo.)?flake-attempts' }),
  },
];
