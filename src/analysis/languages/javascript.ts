import jsTokens from 'js-tokens';
import { firstArgument, type Aside, type Declaration, type Language } from './language.js';

const TEXT_TOKENS = /^(String|NoSubstitution|Template|RegularExpression)/;

// JSX is read as plain code: that misreads a line at most, while a type argument taken for a tag hides all the rest.
function* asides(text: string): Iterable<Aside> {
  let start = 0;
  for (const { type, value } of jsTokens(text)) {
    const end = start + value.length;
    if (type.endsWith('Comment')) yield { kind: 'comment', start, end };
    else if (TEXT_TOKENS.test(type)) yield { kind: 'string', start, end };
    start = end;
  }
}

const TEST_CALL =
  /(?<![.\w$])(?:t\.|Deno\.|tap\.)?(?:[xf]?(?:it|describe)|x?test|suite|x?context|specify)((?:\s*\.\w+)*)\s*(?:<[^()\n]*>)?[("]/g;
const MODIFIERS =
  /^(\s*\.(only|skip|todo|fails|failing|fixme|concurrent|sequential|serial|parallel|describe|each|for|skipIf|runIf|if))*$/;
// These take a table or a condition first, and the test in a second call.
const CURRIED = /\.(each|for|skipIf|runIf|if)$/;
// Playwright's test.skip(condition, 'reason') and test.skip() mark the tests that they are among.
const ANNOTATION = /^test\.(skip|fixme)\((?!\s*")([^(),]|\([^()]*\))*(,\s*"[§\s,]*)?\)/;

function tests(code: string, text: string): Declaration[] {
  return [...code.matchAll(TEST_CALL)].flatMap(({ 0: call, 1: modifiers = '', index }) => {
    if (!MODIFIERS.test(modifiers) || ANNOTATION.test(code.slice(index, index + 1000))) return [];
    const open = index + call.length;
    const name = firstArgument(code, text, CURRIED.test(modifiers) ? secondCall(code, open - 1) : open);
    return [{ offset: index, name, group: /describe|suite|context/.test(call) }];
  });
}

/** Where the arguments start of the call that follows the brackets or the template at `offset`. */
function secondCall(code: string, offset: number): number {
  const brackets = /[()]/g;
  brackets.lastIndex = offset;
  let depth = 0;
  for (let match = brackets.exec(code); match; match = brackets.exec(code)) {
    if (match[0] === '(' && depth === 0 && /[)§]/.test(code[match.index - 1] ?? '')) return match.index + 1;
    depth += match[0] === '(' ? 1 : -1;
  }
  return offset;
}

const modifier = (names: string): RegExp =>
  new RegExp(
    String.raw`(?<![.\w$])(?:it|test|describe|suite|context|specify)(?:\s*\.\w+)*?\s*\.(?:${names})\b(?=\s*[.("<])`,
    'g',
  );
// An option of node:test, tap or Vitest: test('name', { skip: true }, ...).
const option = (setting: string): RegExp =>
  new RegExp(
    String.raw`\b${setting}(?<=\b(?:it|test|describe|suite)\(\s*"[§\s]*,\s*\{[^{}]{0,200}${setting})`,
    'g',
  );

export const javascript: Language = {
  files: /\.[cm]?[jt]sx?$/,
  testFiles:
    /(^|\/)(__tests__|tests?|specs?|e2e)\/|(^|[/._-])(tests?|spec|cy|test-d|tst)\.\w+$|(^|\/)test-[^/]*$/,
  asides,
  tests,
  continuation: /^\s*[)\]}.]/,
  assertion:
    /(?<![.\w$])(?:(?:expect|assert|verify)\w*(?:\s*\.(?!any|objectC|arrayC|stringC|stringM|not\b|closeTo|extend|assertions|hasAssertions)\w+)*|t\s*\.(?:assert\s*\.\w+|is|not|ok|notOk|true|false|truthy|falsy|like|regex|snapshot|error|\w*(?:[eE]quals?|[sS]ame|[tT]hrows|[mM]atch|ejects)\w*))\s*[(<]|\.should\b|\.expect\(/g,
  tautology: /^(expect(true|false|\d+)\.to\w+(\2)?|assert(\.ok)?(true|1)|t\.(ok|true)true)$/,
  vague: /\.(toBeDefined|toBeTruthy|not\.toBe(Null|Undefined))$/,
  definition:
    /^(?:export +(?:default +)?)?(?:async +|abstract +)?(?:function[ *]+|class +|enum +|const +|let +|var +)([\w$]+)|^(?:module\.)?exports\.([\w$]+) *=|^[\w$]+\.prototype\.([\w$]+) *=|^(?:\t| {2}| {4})(?:(?:public|static|async|get|set) +)*(?!(?:if|for|while|switch|catch|function|constructor)\b)([\w$]+) ?(?:<.*>)?\([^()\n]*\)[^()=\n]*\{/gm,
  markers: [
    { kind: 'focus', pattern: modifier('only') },
    { kind: 'focus', pattern: /(?<![.\w$])f(?:it|describe)(?=\(\s*"|\.each)/g, only: 'tests' },
    { kind: 'focus', pattern: option(String.raw`only: *true`) },
    { kind: 'skip', pattern: modifier('skip|fixme|fails|failing') },
    { kind: 'skip', pattern: /(?<![.\w$])x(?:it|test|describe|context)(?=\(\s*"|\.each)/g },
    { kind: 'skip', pattern: /(?<![.\w$])(?:this|t|ctx)\.skip(?=\(\s*[")])/g, only: 'tests' },
    { kind: 'skip', pattern: option(String.raw`(?:skip|todo)(?:: *true|(?=: *"))`) },
    { kind: 'skip', pattern: option(String.raw`skip(?=:(?! *(?:true|false|")))`), conditional: true },
    { kind: 'skip', pattern: modifier('skipIf|runIf|todo'), conditional: true },
    {
      kind: 'coverage',
      pattern: /(?<=^\W{0,80})(?:(?:istanbul|c8|v8) ignore(?! stop| end)|node:coverage (?:ignore|disable))/g,
    },
    { kind: 'types', pattern: /(?<=^\W{0,80})(?:@ts-ignore|@ts-nocheck|\$FlowFixMe|\$FlowIgnore)/g },
    // In a test this is an assertion: it fails if the line compiles.
    { kind: 'types', pattern: /(?<=^\W{0,80})@ts-expect-error/g, only: 'source' },
  ],
};
