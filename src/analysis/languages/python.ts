import { asidesMatching, type Language } from './language.js';

export const python: Language = {
  files: /\.pyi?$/,
  testFiles: /(^|\/)(tests?|testing)\/|(^|\/)(test_[^/]*|[^/]*_tests?|tests?|conftest)\.py$/,
  asides: asidesMatching(
    /(#.*)|("""|''')(?:\\[^]|[^\\])*?(?:\2|$)|(["'])(?:\\[^]|[^\\\n])*?(?:\3|(?=\n)|$)/g,
  ),
  tests: (code) =>
    Array.from(code.matchAll(/\b(?:def +(test\w*)|class +(\w*Test\w*))/g), (match) => ({
      offset: match.index,
      name: match[1] ?? match[2] ?? '',
      group: match[1] === undefined,
    })),
  continuation: /^\s*[)\]}]/,
  assertion:
    /\bassert\b|\b_?(?:assert|verify_|check_)\w*\(|\bself\.fail\(|\b(?:pytest\.)?(?:raises|warns)\(/g,
  tautology: /^(assert|(self\.)?assertTrue)(True|1|1==1)$/,
  vague: /isnotNone$|^assertIsNotNone/,
  definition: /^(?:\t| {4})?(?:async +)?(?:def|class) +(?!__)(\w+)|^(?!__)(\w+) *(?::[^=\n]+)?=(?!=)/gm,
  markers: [
    { kind: 'skip', pattern: /\b(?:pytest\.)?mark\.(?:skip\b|skipif(?=\(\s*True\b))/g },
    { kind: 'skip', pattern: /\b(?:pytest\.)?mark\.xfail\b(?!\((?!\s*(?:\)|True\b|\w+ *=(?!=))))/g },
    {
      kind: 'skip',
      pattern: /\bpytest\.(?:skip|xfail)(?=\()|\bself\.skipTest\b|\braise (?:\w+\.)?SkipTest\b/g,
    },
    { kind: 'skip', pattern: /(?<=@)(?:unittest\.)?(?:skip|expectedFailure)\b/g, only: 'tests' },
    {
      kind: 'skip',
      pattern:
        /\b(?:pytest\.)?mark\.(?:skipif(?=\()(?!\(\s*True\b)|xfail(?=\((?!\s*(?:\)|True\b|\w+ *=(?!=)))))|(?<=@)(?:unittest\.)?skip(?:If|Unless)\b/g,
      conditional: true,
    },
    {
      kind: 'coverage',
      pattern: /(?<=#\s{0,9})pragma[:\s]?\s*no\s*(?:cover|branch)/gi,
      harmless: /^\s*if (\w+\.)?TYPE_CHECKING:/,
    },
    {
      kind: 'types',
      pattern: /(?<=#\s{0,9})(?:(?:type|pyright|ty|pyrefly): *ignore\b|pyre-(?:ignore|fixme))/g,
      // A test that passes a wrong type on purpose.
      harmless: /^\s*with (pytest\.raises|self\.assertRaises)/,
    },
    { kind: 'types', pattern: /(?<=#\s{0,9})mypy: *(?:ignore-errors|disable-error-code)/g },
  ],
};
