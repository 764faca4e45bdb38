import { asidesMatching, firstArgument, type Language } from './language.js';

export const go: Language = {
  files: /\.go$/,
  testFiles: /_test\.go$/,
  asides: asidesMatching(/(\/\/.*|\/\*[^]*?(?:\*\/|$))|`[^`]*`?|(["'])(?:\\.|[^\\\n])*?(?:\2|(?=\n)|$)/g),
  tests: (code, text) =>
    Array.from(
      code.matchAll(/^func +(?:\([^()\n]*\) *)?((?:Test|Fuzz|Example)\w*)|\b(?:[ts]\.Run|[FXP]?It)\(/gm),
      ({ 0: match, 1: name, index }) => ({
        offset: index,
        name: name ?? firstArgument(code, text, index + match.length),
        group: false,
      }),
    ),
  // gofmt outdents labels.
  continuation: /^\s*([)\]}]|\w+:\s*$)/,
  assertion:
    /\b(?:t|tb)\.(?:Error|Fatal|Fail)\w*\(|\b(?:assert|require|is|qt)\.(?!New\b)[A-Z]\w*\(|\b(?<!= )(?:Expect|(?:assert|check|verify)[A-Z]\w*)\(/g,
  tautology: /^(assert|require)\.Truettrue$/,
  vague: /^(assert|require)\.NotNil/,
  definition: /^func +(?:\([^()\n]*\) *)?(\w+)|^(?:type|var|const) +(\w+)/gm,
  markers: [
    { kind: 'focus', pattern: /(?<![.\w])F(?:It|Describe|Context|When|Entry)(?=\(\s*")/g, only: 'tests' },
    { kind: 'skip', pattern: /(?<![.\w])[XP](?:It|Describe|Context|When|Entry)(?=\(\s*")/g, only: 'tests' },
    { kind: 'skip', pattern: /\b(?:t|tb|\w+\.T\(\))\.Skip(?:f|Now)?(?=\()/g, only: 'tests' },
    { kind: 'coverage', pattern: /(?<=^\W{0,80})(?:coverage[-:]ignore|notest\b)/g },
  ],
};
