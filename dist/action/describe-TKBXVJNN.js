import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  RULES,
  Tally,
  unpaired
} from "./chunk-CUB2VHGH.js";
import "./chunk-2AQQYQZR.js";
import "./chunk-XQSYS32M.js";
import {
  timeOf
} from "./chunk-MPGQAS6X.js";
import "./chunk-6ICUDOSB.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import "./chunk-YGV5AAJG.js";
import {
  DEFAULT_SETTINGS,
  LEVELS
} from "./chunk-JR4AIPRQ.js";
import {
  LINE_HIT,
  LINE_MISSED
} from "./chunk-EXWYAK54.js";
import {
  require_dist
} from "./chunk-CTWZFNNV.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/analysis/deleted-source.ts
var TELLING_LENGTH = 10;
function deletedSource(edits) {
  const sources = edits.filter(({ before, after }) => !(after ?? before)?.isTest);
  const newFiles = sources.flatMap(({ after }) => after ?? []);
  const addedLines = new Set(
    newFiles.flatMap((file) => changedLines(file).map((line) => file.fingerprintOf(line)))
  );
  const addedNames = new Set(
    newFiles.flatMap(
      (file) => definitions(file).flatMap(({ name, line }) => file.isChanged(line) ? name : [])
    )
  );
  const addedWords = new Set(
    newFiles.flatMap((file) => changedLines(file).flatMap((line) => wordsIn(file.codeLines[line - 1] ?? "")))
  );
  const survives = (file, first, last) => {
    let balance = 0;
    for (let line = first; line <= last; line++) {
      const print = file.fingerprintOf(line);
      if (print.length >= TELLING_LENGTH) balance += !file.isChanged(line) || addedLines.has(print) ? 1 : -1;
    }
    return balance > 0;
  };
  const deleted = { paths: [], names: /* @__PURE__ */ new Set(), terms: /* @__PURE__ */ new Set() };
  for (const { before, after } of sources) {
    if (!before) continue;
    const kept = new Set(after ? definitions(after).map(({ name }) => name) : []);
    const defined = definitions(before);
    const gone = defined.filter(
      ({ name, line }) => !kept.has(name) && !addedNames.has(name) && !addedLines.has(before.fingerprintOf(line)) && !survives(before, line + 1, before.endOfStatement(line))
    );
    for (const { name } of gone) deleted.names.add(name);
    for (const term of after ? termsCutOut(before, after) : [])
      if (!addedWords.has(term)) deleted.terms.add(term);
    if (!after && gone.length * 2 >= defined.length && !survives(before, 1, before.lines.length))
      deleted.paths.push(before.path);
  }
  return deleted;
}
function termsCutOut(before, after) {
  const removed = /* @__PURE__ */ new Set(["", ...changedLines(before).map((line) => before.fingerprintOf(line))]);
  if (!changedLines(after).every((line) => removed.has(after.fingerprintOf(line)))) return [];
  const kept = new Set(wordsIn(after.code));
  return wordsIn(before.code).filter((word) => !kept.has(word) && /[a-z][A-Z]|[a-z]_[a-z]/.test(word));
}
function definitions(file) {
  return Array.from(file.code.matchAll(file.language.definition), (match) => ({
    name: match.slice(1).find(Boolean) ?? "",
    line: file.lineAt(match.index)
  })).filter(({ line }) => !/= *require\(/.test(file.codeLines[line - 1] ?? ""));
}
function changedLines(file) {
  return file.lines.flatMap((_, index) => file.isChanged(index + 1) ? index + 1 : []);
}
function wordsIn(code) {
  return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

// src/analysis/languages/language.ts
function asidesMatching(pattern) {
  return (text) => Array.from(text.matchAll(pattern), ({ 0: match, 1: comment, index }) => ({
    kind: comment === void 0 ? "string" : "comment",
    start: index,
    end: index + match.length
  }));
}
function firstArgument(code, text, offset) {
  const length = /^[^,)]*/.exec(code.slice(offset, offset + 1e3))?.[0].length ?? 0;
  return text.slice(offset, offset + length).trim().replace(/^(["'`])(.*)\1$/s, "$2").replace(/\\(?=["'])/g, "");
}

// src/analysis/languages/go.ts
var go = {
  files: /\.go$/,
  testFiles: /_test\.go$/,
  asides: asidesMatching(/(\/\/.*|\/\*[^]*?(?:\*\/|$))|`[^`]*`?|(["'])(?:\\.|[^\\\n])*?(?:\2|(?=\n)|$)/g),
  tests: (code, text) => Array.from(
    code.matchAll(/^func +(?:\([^()\n]*\) *)?((?:Test|Fuzz|Example)\w*)|\b(?:[ts]\.Run|[FXP]?It)\(/gm),
    ({ 0: match, 1: name, index }) => ({
      offset: index,
      name: name ?? firstArgument(code, text, index + match.length),
      group: false
    })
  ),
  // gofmt outdents labels.
  continuation: /^\s*([)\]}]|\w+:\s*$)/,
  assertion: /\b(?:t|tb)\.(?:Error|Fatal|Fail)\w*\(|\b(?:assert|require|is|qt)\.(?!New\b)[A-Z]\w*\(|\b(?<!= )(?:Expect|(?:assert|check|verify)[A-Z]\w*)\(/g,
  tautology: /^(assert|require)\.Truettrue$/,
  vague: /^(assert|require)\.NotNil/,
  definition: /^func +(?:\([^()\n]*\) *)?(\w+)|^(?:type|var|const) +(\w+)/gm,
  markers: [
    { kind: "focus", pattern: /(?<![.\w])F(?:It|Describe|Context|When|Entry)(?=\(\s*")/g, only: "tests" },
    { kind: "skip", pattern: /(?<![.\w])[XP](?:It|Describe|Context|When|Entry)(?=\(\s*")/g, only: "tests" },
    { kind: "skip", pattern: /\b(?:t|tb|\w+\.T\(\))\.Skip(?:f|Now)?(?=\()/g, only: "tests" },
    { kind: "coverage", pattern: /(?<=^\W{0,80})(?:coverage[-:]ignore|notest\b)/g }
  ]
};

// ../../../../work/main/node_modules/js-tokens/index.js
var HashbangComment;
var Identifier;
var JSXIdentifier;
var JSXPunctuator;
var JSXString;
var JSXText;
var KeywordsWithExpressionAfter;
var KeywordsWithNoLineTerminatorAfter;
var LineTerminatorSequence;
var MultiLineComment;
var Newline;
var NumericLiteral;
var Punctuator;
var RegularExpressionLiteral;
var SingleLineComment;
var StringLiteral;
var Template;
var TokensNotPrecedingObjectLiteral;
var TokensPrecedingExpression;
var WhiteSpace;
var jsTokens;
RegularExpressionLiteral = /\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu;
Punctuator = /--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y;
Identifier = /(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu;
StringLiteral = /(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y;
NumericLiteral = /(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y;
Template = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y;
WhiteSpace = /[\t\v\f\ufeff\p{Zs}]+/yu;
LineTerminatorSequence = /\r?\n|[\r\u2028\u2029]/y;
MultiLineComment = /\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y;
SingleLineComment = /\/\/.*/y;
HashbangComment = /^#!.*/;
JSXPunctuator = /[<>.:={}]|\/(?![\/*])/y;
JSXIdentifier = /[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu;
JSXString = /(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y;
JSXText = /[^<>{}]+/y;
TokensPrecedingExpression = /^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/;
TokensNotPrecedingObjectLiteral = /^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/;
KeywordsWithExpressionAfter = /^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
KeywordsWithNoLineTerminatorAfter = /^(?:break|continue|debugger|return|throw|yield)$/;
Newline = RegExp(LineTerminatorSequence.source);
jsTokens = function* (input, { jsx = false } = {}) {
  var braces, firstCodePoint, isExpression, lastIndex, lastSignificantToken, length, match, mode, nextLastIndex, nextLastSignificantToken, parenNesting, postfixIncDec, punctuator, stack;
  ({ length } = input);
  lastIndex = 0;
  lastSignificantToken = "";
  stack = [
    { tag: "JS" }
  ];
  braces = [];
  parenNesting = 0;
  postfixIncDec = false;
  if (match = HashbangComment.exec(input)) {
    yield {
      type: "HashbangComment",
      value: match[0]
    };
    lastIndex = match[0].length;
  }
  while (lastIndex < length) {
    mode = stack[stack.length - 1];
    switch (mode.tag) {
      case "JS":
      case "JSNonExpressionParen":
      case "InterpolationInTemplate":
      case "InterpolationInJSX":
        if (input[lastIndex] === "/" && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
          RegularExpressionLiteral.lastIndex = lastIndex;
          if (match = RegularExpressionLiteral.exec(input)) {
            lastIndex = RegularExpressionLiteral.lastIndex;
            lastSignificantToken = match[0];
            postfixIncDec = true;
            yield {
              type: "RegularExpressionLiteral",
              value: match[0],
              closed: match[1] !== void 0 && match[1] !== "\\"
            };
            continue;
          }
        }
        Punctuator.lastIndex = lastIndex;
        if (match = Punctuator.exec(input)) {
          punctuator = match[0];
          nextLastIndex = Punctuator.lastIndex;
          nextLastSignificantToken = punctuator;
          switch (punctuator) {
            case "(":
              if (lastSignificantToken === "?NonExpressionParenKeyword") {
                stack.push({
                  tag: "JSNonExpressionParen",
                  nesting: parenNesting
                });
              }
              parenNesting++;
              postfixIncDec = false;
              break;
            case ")":
              parenNesting--;
              postfixIncDec = true;
              if (mode.tag === "JSNonExpressionParen" && parenNesting === mode.nesting) {
                stack.pop();
                nextLastSignificantToken = "?NonExpressionParenEnd";
                postfixIncDec = false;
              }
              break;
            case "{":
              Punctuator.lastIndex = 0;
              isExpression = !TokensNotPrecedingObjectLiteral.test(lastSignificantToken) && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken));
              braces.push(isExpression);
              postfixIncDec = false;
              break;
            case "}":
              switch (mode.tag) {
                case "InterpolationInTemplate":
                  if (braces.length === mode.nesting) {
                    Template.lastIndex = lastIndex;
                    match = Template.exec(input);
                    lastIndex = Template.lastIndex;
                    lastSignificantToken = match[0];
                    if (match[1] === "${") {
                      lastSignificantToken = "?InterpolationInTemplate";
                      postfixIncDec = false;
                      yield {
                        type: "TemplateMiddle",
                        value: match[0]
                      };
                    } else {
                      stack.pop();
                      postfixIncDec = true;
                      yield {
                        type: "TemplateTail",
                        value: match[0],
                        closed: match[1] === "`"
                      };
                    }
                    continue;
                  }
                  break;
                case "InterpolationInJSX":
                  if (braces.length === mode.nesting) {
                    stack.pop();
                    lastIndex += 1;
                    lastSignificantToken = "}";
                    yield {
                      type: "JSXPunctuator",
                      value: "}"
                    };
                    continue;
                  }
              }
              postfixIncDec = braces.pop();
              nextLastSignificantToken = postfixIncDec ? "?ExpressionBraceEnd" : "}";
              break;
            case "]":
              postfixIncDec = true;
              break;
            case "++":
            case "--":
              nextLastSignificantToken = postfixIncDec ? "?PostfixIncDec" : "?UnaryIncDec";
              break;
            case "<":
              if (jsx && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
                stack.push({ tag: "JSXTag" });
                lastIndex += 1;
                lastSignificantToken = "<";
                yield {
                  type: "JSXPunctuator",
                  value: punctuator
                };
                continue;
              }
              postfixIncDec = false;
              break;
            default:
              postfixIncDec = false;
          }
          lastIndex = nextLastIndex;
          lastSignificantToken = nextLastSignificantToken;
          yield {
            type: "Punctuator",
            value: punctuator
          };
          continue;
        }
        Identifier.lastIndex = lastIndex;
        if (match = Identifier.exec(input)) {
          lastIndex = Identifier.lastIndex;
          if (lastSignificantToken === "." || lastSignificantToken === "?.") {
            nextLastSignificantToken = "?PropertyName";
            postfixIncDec = true;
          } else if (lastSignificantToken === "break" || lastSignificantToken === "continue") {
            nextLastSignificantToken = lastSignificantToken;
            postfixIncDec = true;
          } else {
            nextLastSignificantToken = match[0];
            switch (match[0]) {
              case "for":
              case "if":
              case "while":
              case "with":
                nextLastSignificantToken = "?NonExpressionParenKeyword";
                break;
              case "await":
                if (lastSignificantToken === "?NonExpressionParenKeyword") {
                  nextLastSignificantToken = "?NonExpressionParenKeyword";
                }
            }
            postfixIncDec = !KeywordsWithExpressionAfter.test(match[0]);
          }
          lastSignificantToken = nextLastSignificantToken;
          yield {
            type: match[1] === "#" ? "PrivateIdentifier" : "IdentifierName",
            value: match[0]
          };
          continue;
        }
        StringLiteral.lastIndex = lastIndex;
        if (match = StringLiteral.exec(input)) {
          lastIndex = StringLiteral.lastIndex;
          lastSignificantToken = match[0];
          postfixIncDec = true;
          yield {
            type: "StringLiteral",
            value: match[0],
            closed: match[2] !== void 0
          };
          continue;
        }
        NumericLiteral.lastIndex = lastIndex;
        if (match = NumericLiteral.exec(input)) {
          lastIndex = NumericLiteral.lastIndex;
          lastSignificantToken = match[0];
          postfixIncDec = true;
          yield {
            type: "NumericLiteral",
            value: match[0]
          };
          continue;
        }
        Template.lastIndex = lastIndex;
        if (match = Template.exec(input)) {
          lastIndex = Template.lastIndex;
          lastSignificantToken = match[0];
          if (match[1] === "${") {
            lastSignificantToken = "?InterpolationInTemplate";
            stack.push({
              tag: "InterpolationInTemplate",
              nesting: braces.length
            });
            postfixIncDec = false;
            yield {
              type: "TemplateHead",
              value: match[0]
            };
          } else {
            postfixIncDec = true;
            yield {
              type: "NoSubstitutionTemplate",
              value: match[0],
              closed: match[1] === "`"
            };
          }
          continue;
        }
        break;
      case "JSXTag":
      case "JSXTagEnd":
        JSXPunctuator.lastIndex = lastIndex;
        if (match = JSXPunctuator.exec(input)) {
          lastIndex = JSXPunctuator.lastIndex;
          nextLastSignificantToken = match[0];
          switch (match[0]) {
            case "<":
              stack.push({ tag: "JSXTag" });
              break;
            case ">":
              stack.pop();
              if (lastSignificantToken === "/" || mode.tag === "JSXTagEnd") {
                nextLastSignificantToken = "?JSX";
                postfixIncDec = true;
              } else {
                stack.push({ tag: "JSXChildren" });
              }
              break;
            case "{":
              stack.push({
                tag: "InterpolationInJSX",
                nesting: braces.length
              });
              nextLastSignificantToken = "?InterpolationInJSX";
              postfixIncDec = false;
              break;
            case "/":
              if (lastSignificantToken === "<") {
                stack.pop();
                if (stack[stack.length - 1].tag === "JSXChildren") {
                  stack.pop();
                }
                stack.push({ tag: "JSXTagEnd" });
              }
          }
          lastSignificantToken = nextLastSignificantToken;
          yield {
            type: "JSXPunctuator",
            value: match[0]
          };
          continue;
        }
        JSXIdentifier.lastIndex = lastIndex;
        if (match = JSXIdentifier.exec(input)) {
          lastIndex = JSXIdentifier.lastIndex;
          lastSignificantToken = match[0];
          yield {
            type: "JSXIdentifier",
            value: match[0]
          };
          continue;
        }
        JSXString.lastIndex = lastIndex;
        if (match = JSXString.exec(input)) {
          lastIndex = JSXString.lastIndex;
          lastSignificantToken = match[0];
          yield {
            type: "JSXString",
            value: match[0],
            closed: match[2] !== void 0
          };
          continue;
        }
        break;
      case "JSXChildren":
        JSXText.lastIndex = lastIndex;
        if (match = JSXText.exec(input)) {
          lastIndex = JSXText.lastIndex;
          lastSignificantToken = match[0];
          yield {
            type: "JSXText",
            value: match[0]
          };
          continue;
        }
        switch (input[lastIndex]) {
          case "<":
            stack.push({ tag: "JSXTag" });
            lastIndex++;
            lastSignificantToken = "<";
            yield {
              type: "JSXPunctuator",
              value: "<"
            };
            continue;
          case "{":
            stack.push({
              tag: "InterpolationInJSX",
              nesting: braces.length
            });
            lastIndex++;
            lastSignificantToken = "?InterpolationInJSX";
            postfixIncDec = false;
            yield {
              type: "JSXPunctuator",
              value: "{"
            };
            continue;
        }
    }
    WhiteSpace.lastIndex = lastIndex;
    if (match = WhiteSpace.exec(input)) {
      lastIndex = WhiteSpace.lastIndex;
      yield {
        type: "WhiteSpace",
        value: match[0]
      };
      continue;
    }
    LineTerminatorSequence.lastIndex = lastIndex;
    if (match = LineTerminatorSequence.exec(input)) {
      lastIndex = LineTerminatorSequence.lastIndex;
      postfixIncDec = false;
      if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
        lastSignificantToken = "?NoLineTerminatorHere";
      }
      yield {
        type: "LineTerminatorSequence",
        value: match[0]
      };
      continue;
    }
    MultiLineComment.lastIndex = lastIndex;
    if (match = MultiLineComment.exec(input)) {
      lastIndex = MultiLineComment.lastIndex;
      if (Newline.test(match[0])) {
        postfixIncDec = false;
        if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
          lastSignificantToken = "?NoLineTerminatorHere";
        }
      }
      yield {
        type: "MultiLineComment",
        value: match[0],
        closed: match[1] !== void 0
      };
      continue;
    }
    SingleLineComment.lastIndex = lastIndex;
    if (match = SingleLineComment.exec(input)) {
      lastIndex = SingleLineComment.lastIndex;
      postfixIncDec = false;
      yield {
        type: "SingleLineComment",
        value: match[0]
      };
      continue;
    }
    firstCodePoint = String.fromCodePoint(input.codePointAt(lastIndex));
    lastIndex += firstCodePoint.length;
    lastSignificantToken = firstCodePoint;
    postfixIncDec = false;
    yield {
      type: mode.tag.startsWith("JSX") ? "JSXInvalid" : "Invalid",
      value: firstCodePoint
    };
  }
  return void 0;
};
var js_tokens_default = jsTokens;

// src/analysis/languages/javascript.ts
var TEXT_TOKENS = /^(String|NoSubstitution|Template|RegularExpression)/;
function* asides(text) {
  let start = 0;
  for (const { type, value } of js_tokens_default(text)) {
    const end = start + value.length;
    if (type.endsWith("Comment")) yield { kind: "comment", start, end };
    else if (TEXT_TOKENS.test(type)) yield { kind: "string", start, end };
    start = end;
  }
}
var TEST_CALL = /(?<![.\w$])(?:t\.|Deno\.|tap\.)?(?:[xf]?(?:it|describe)|x?test|suite|x?context|specify)((?:\s*\.\w+)*)\s*(?:<[^()\n]*>)?[("]/g;
var MODIFIERS = /^(\s*\.(only|skip|todo|fails|failing|fixme|concurrent|sequential|serial|parallel|describe|each|for|skipIf|runIf|if))*$/;
var CURRIED = /\.(each|for|skipIf|runIf|if)$/;
var ANNOTATION = /^test\.(skip|fixme)\((?!\s*")([^(),]|\([^()]*\))*(,\s*"[§\s,]*)?\)/;
function tests(code, text) {
  return [...code.matchAll(TEST_CALL)].flatMap(({ 0: call, 1: modifiers = "", index }) => {
    if (!MODIFIERS.test(modifiers) || ANNOTATION.test(code.slice(index, index + 1e3))) return [];
    const open2 = index + call.length;
    const name = firstArgument(code, text, CURRIED.test(modifiers) ? secondCall(code, open2 - 1) : open2);
    return [{ offset: index, name, group: /describe|suite|context/.test(call) }];
  });
}
function secondCall(code, offset) {
  const brackets = /[()]/g;
  brackets.lastIndex = offset;
  let depth = 0;
  for (let match = brackets.exec(code); match; match = brackets.exec(code)) {
    if (match[0] === "(" && depth === 0 && /[)§]/.test(code[match.index - 1] ?? "")) return match.index + 1;
    depth += match[0] === "(" ? 1 : -1;
  }
  return offset;
}
var modifier = (names) => new RegExp(
  String.raw`(?<![.\w$])(?:it|test|describe|suite|context|specify)(?:\s*\.\w+)*?\s*\.(?:${names})\b(?=\s*[.("<])`,
  "g"
);
var option = (setting) => new RegExp(
  String.raw`\b${setting}(?<=\b(?:it|test|describe|suite)\(\s*"[§\s]*,\s*\{[^{}]{0,200}${setting})`,
  "g"
);
var javascript = {
  files: /\.[cm]?[jt]sx?$/,
  testFiles: /(^|\/)(__tests__|tests?|specs?|e2e)\/|(^|[/._-])(tests?|spec|cy|test-d|tst)\.\w+$|(^|\/)test-[^/]*$/,
  asides,
  tests,
  continuation: /^\s*[)\]}.]/,
  assertion: /(?<![.\w$])(?:(?:expect|assert|verify)\w*(?:\s*\.(?!any|objectC|arrayC|stringC|stringM|not\b|closeTo|extend|assertions|hasAssertions)\w+)*|t\s*\.(?:assert\s*\.\w+|is|not|ok|notOk|true|false|truthy|falsy|like|regex|snapshot|error|\w*(?:[eE]quals?|[sS]ame|[tT]hrows|[mM]atch|ejects)\w*))\s*[(<]|\.should\b|\.expect\(/g,
  tautology: /^(expect(true|false|\d+)\.to\w+(\2)?|assert(\.ok)?(true|1)|t\.(ok|true)true)$/,
  vague: /\.(toBeDefined|toBeTruthy|not\.toBe(Null|Undefined))$/,
  definition: /^(?:export +(?:default +)?)?(?:async +|abstract +)?(?:function[ *]+|class +|enum +|const +|let +|var +)([\w$]+)|^(?:module\.)?exports\.([\w$]+) *=|^[\w$]+\.prototype\.([\w$]+) *=|^(?:\t| {2}| {4})(?:(?:public|static|async|get|set) +)*(?!(?:if|for|while|switch|catch|function|constructor)\b)([\w$]+) ?(?:<.*>)?\([^()\n]*\)[^()=\n]*\{/gm,
  markers: [
    { kind: "focus", pattern: modifier("only") },
    { kind: "focus", pattern: /(?<![.\w$])f(?:it|describe)(?=\(\s*"|\.each)/g, only: "tests" },
    { kind: "focus", pattern: option(String.raw`only: *true`) },
    { kind: "skip", pattern: modifier("skip|fixme|fails|failing") },
    { kind: "skip", pattern: /(?<![.\w$])x(?:it|test|describe|context)(?=\(\s*"|\.each)/g },
    { kind: "skip", pattern: /(?<![.\w$])(?:this|t|ctx)\.skip(?=\(\s*[")])/g, only: "tests" },
    { kind: "skip", pattern: option(String.raw`(?:skip|todo)(?:: *true|(?=: *"))`) },
    { kind: "skip", pattern: option(String.raw`skip(?=:(?! *(?:true|false|")))`), conditional: true },
    { kind: "skip", pattern: modifier("skipIf|runIf|todo"), conditional: true },
    {
      kind: "coverage",
      pattern: /(?<=^\W{0,80})(?:(?:istanbul|c8|v8) ignore(?! stop| end)|node:coverage (?:ignore|disable))/g
    },
    { kind: "types", pattern: /(?<=^\W{0,80})(?:@ts-ignore|@ts-nocheck|\$FlowFixMe|\$FlowIgnore)/g },
    // In a test this is an assertion: it fails if the line compiles.
    { kind: "types", pattern: /(?<=^\W{0,80})@ts-expect-error/g, only: "source" }
  ]
};

// src/analysis/languages/python.ts
var python = {
  files: /\.pyi?$/,
  testFiles: /(^|\/)(tests?|testing)\/|(^|\/)(test_[^/]*|[^/]*_tests?|tests?|conftest)\.py$/,
  asides: asidesMatching(
    /(#.*)|("""|''')(?:\\[^]|[^\\])*?(?:\2|$)|(["'])(?:\\[^]|[^\\\n])*?(?:\3|(?=\n)|$)/g
  ),
  tests: (code) => Array.from(code.matchAll(/\b(?:def +(test\w*)|class +(\w*Test\w*))/g), (match) => ({
    offset: match.index,
    name: match[1] ?? match[2] ?? "",
    group: match[1] === void 0
  })),
  continuation: /^\s*[)\]}]/,
  assertion: /\bassert\b|\b_?(?:assert|verify_|check_)\w*\(|\bself\.fail\(|\b(?:pytest\.)?(?:raises|warns)\(/g,
  tautology: /^(assert|(self\.)?assertTrue)(True|1|1==1)$/,
  vague: /isnotNone$|^assertIsNotNone/,
  definition: /^(?:\t| {4})?(?:async +)?(?:def|class) +(?!__)(\w+)|^(?!__)(\w+) *(?::[^=\n]+)?=(?!=)/gm,
  markers: [
    { kind: "skip", pattern: /\b(?:pytest\.)?mark\.(?:skip\b|skipif(?=\(\s*True\b))/g },
    { kind: "skip", pattern: /\b(?:pytest\.)?mark\.xfail\b(?!\((?!\s*(?:\)|True\b|\w+ *=(?!=))))/g },
    {
      kind: "skip",
      pattern: /\bpytest\.(?:skip|xfail)(?=\()|\bself\.skipTest\b|\braise (?:\w+\.)?SkipTest\b/g
    },
    { kind: "skip", pattern: /(?<=@)(?:unittest\.)?(?:skip|expectedFailure)\b/g, only: "tests" },
    {
      kind: "skip",
      pattern: /\b(?:pytest\.)?mark\.(?:skipif(?=\()(?!\(\s*True\b)|xfail(?=\((?!\s*(?:\)|True\b|\w+ *=(?!=)))))|(?<=@)(?:unittest\.)?skip(?:If|Unless)\b/g,
      conditional: true
    },
    {
      kind: "coverage",
      pattern: /(?<=#\s{0,9})pragma[:\s]?\s*no\s*(?:cover|branch)/gi,
      harmless: /^\s*if (\w+\.)?TYPE_CHECKING:/
    },
    {
      kind: "types",
      pattern: /(?<=#\s{0,9})(?:(?:type|pyright|ty|pyrefly): *ignore\b|pyre-(?:ignore|fixme))/g,
      // A test that passes a wrong type on purpose.
      harmless: /^\s*with (pytest\.raises|self\.assertRaises)/
    },
    { kind: "types", pattern: /(?<=#\s{0,9})mypy: *(?:ignore-errors|disable-error-code)/g }
  ]
};

// src/analysis/languages/table.ts
var LANGUAGES = [javascript, python, go];
function languageOf(path) {
  return LANGUAGES.find(({ files }) => files.test(path));
}

// src/analysis/text-file.ts
var TextFile = class {
  /** `spans` are this version's side of each hunk. */
  constructor({ path, text }, spans) {
    this.spans = spans;
    this.path = path;
    this.text = text;
    this.lines = text.split("\n");
    let offset = 0;
    for (const line of this.lines) {
      this.starts.push(offset);
      offset += line.length + 1;
    }
    this.hunkOfLine = new Int32Array(this.lines.length + 1).fill(-1);
    spans.forEach(({ start, count }, hunk) => this.hunkOfLine.fill(hunk, start, start + count));
  }
  spans;
  path;
  text;
  lines;
  starts = [];
  hunkOfLine;
  lineAt(offset) {
    let [low, high] = [0, this.starts.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  /** The index of the hunk that holds the line, or -1 if it is unchanged. */
  hunkAt(line) {
    return this.hunkOfLine[line] ?? -1;
  }
  isChanged(line) {
    return this.hunkAt(line) >= 0;
  }
};
function fingerprint(code) {
  return code.replace(/[\s"'`,;()\\]+/g, "");
}

// src/analysis/source-file.ts
function mask(text, asides2) {
  let code = "";
  for (const { kind, start, end } of asides2) {
    const filler = kind === "comment" ? " " : "\xA7";
    const filled = text.slice(start, end).replace(/[^\n]+/g, (line) => filler.repeat(line.length));
    const opens = kind === "string" && /["'`/]/.test(text[start] ?? "");
    code += text.slice(code.length, start) + (opens ? `"${filled.slice(1)}` : filled);
  }
  return code + text.slice(code.length);
}
var SourceFile = class extends TextFile {
  constructor(version, spans, language) {
    super(version, spans);
    this.language = language;
    const asides2 = [...language.asides(this.text)];
    this.isTest = language.testFiles.test(this.path);
    this.comments = asides2.filter(({ kind }) => kind === "comment");
    this.code = mask(this.text, asides2);
    this.codeLines = this.code.split("\n");
    this.uncommented = mask(this.text, this.comments).split("\n");
    this.tests = (this.isTest ? language.tests(this.code, this.text) : []).map(({ offset, name, group }) => {
      const line = this.lineAt(offset);
      return { name, group, line, endLine: this.endOfStatement(line) };
    });
  }
  language;
  isTest;
  code;
  codeLines;
  comments;
  /** In the order of the file. */
  tests;
  uncommented;
  /** The last line of the statement or block that starts on `line`, going by indentation. */
  endOfStatement(line) {
    const depth = this.indentAt(line);
    let end = line;
    for (let next = line + 1; next <= this.codeLines.length; next++) {
      const indent = this.indentAt(next);
      if (indent < 0) continue;
      const code = this.codeLines[next - 1] ?? "";
      const continues = code.startsWith("\xA7") || indent === depth && this.language.continuation.test(code);
      if (indent <= depth && !continues) break;
      end = next;
    }
    return end;
  }
  /** The line that opens the block which `line` is in, or 0 at the top level. */
  parentOf(line) {
    const depth = this.indentAt(line);
    for (let above = depth > 0 ? line - 1 : 0; above > 0; above--) {
      const indent = this.indentAt(above);
      if (indent >= 0 && indent < depth && !/^(§|\s*[)\]](?!.*\belse\b))/.test(this.codeLines[above - 1] ?? ""))
        return above;
    }
    return 0;
  }
  /** The first line with code, from `line` on. */
  nextCodeLine(line) {
    let next = line;
    while (next < this.codeLines.length && this.indentAt(next) < 0) next++;
    return next;
  }
  /** The tests and groups that hold `line`, outermost first. */
  testsAround(line) {
    return this.tests.filter((test) => test.line <= line && line <= test.endLine);
  }
  /** The lines without their comments. */
  excerpt(first, last = first) {
    return this.uncommented.slice(first - 1, last).join("\n");
  }
  fingerprintOf(first, last = first) {
    return fingerprint(this.excerpt(first, last));
  }
  /** -1 for a line with no code. */
  indentAt(line) {
    return this.codeLines[line - 1]?.search(/\S/) ?? -1;
  }
};

// src/analysis/edits.ts
var PROSE = /\.(mdx?|markdown|rst|txt|adoc|html?)$/i;
var SAMPLES = /(^|\/)(testdata|fixtures|__fixtures__)\//;
var GENERATED = /^\s*(\/\/|\/?\*|#).*(@generated\b|\bgenerated\b.*\bdo not (edit|modify)|\b(auto-?|automatically )generated (by|from|file)|\bfile (is|was) (auto-?|automatically )?generated)/im;
function editsOf(diff) {
  return diff.files.flatMap(({ before, after, hunks }) => {
    if (before?.text === null || after?.text === null) return [];
    if ([before, after].every((version) => !version || isBeside(version))) return [];
    const [removed, added] = [hunks.map((hunk) => hunk.removed), hunks.map((hunk) => hunk.added)];
    return [{ before: open(before, removed), after: open(after, added) }];
  });
}
function isBeside({ path, text }) {
  if (text === null || PROSE.test(path) || SAMPLES.test(path)) return true;
  if (!languageOf(path)) return false;
  return GENERATED.test(text.slice(0, 600)) || text.length > 2e3 && text.length / text.split("\n").length > 300;
}
function open(version, spans) {
  if (!version) return null;
  const [path, text, language] = [version.path, version.text ?? "", languageOf(version.path)];
  return language ? new SourceFile({ path, text }, spans, language) : new TextFile({ path, text }, spans);
}
function sourceEdits(edits) {
  const source = (file) => file instanceof SourceFile ? file : null;
  return edits.map(({ before, after }) => ({ before: source(before), after: source(after) })).filter(({ before, after }) => before ?? after);
}
function lineAfter({ before, after }, line) {
  if (!before || !after) return void 0;
  let kept = 0;
  for (let old = 1; old < line; old++) if (!before.isChanged(old)) kept++;
  let place = 1;
  for (; kept > 0 && place < after.lines.length; place++) if (!after.isChanged(place)) kept--;
  if (!before.isChanged(line)) while (after.isChanged(place)) place++;
  return Math.max(1, Math.min(place, after.lines.length - (after.text.endsWith("\n") ? 1 : 0)));
}
function versionsAt(edits, path) {
  return {
    before: edits.find(({ before }) => before?.path === path)?.before ?? null,
    after: edits.find(({ after }) => after?.path === path)?.after ?? null
  };
}

// src/analysis/patch-coverage.ts
function patchCoverage(diff, coverage) {
  const hitsByPath = new Map(coverage?.files.flatMap(({ path, hits }) => hits ? [[path, hits]] : []));
  if (hitsByPath.size === 0) return null;
  const patch = { covered: 0, total: 0, uncovered: [] };
  for (const { after, hunks } of diff.files) {
    const hits = after && hitsByPath.get(after.path);
    if (!hits) continue;
    const ranges = [];
    for (const { added } of hunks) {
      let open2;
      for (let line = added.start; line < added.start + added.count; line++) {
        if (hits[line] === LINE_HIT) {
          patch.covered++;
          patch.total++;
          open2 = void 0;
        } else if (hits[line] === LINE_MISSED) {
          patch.total++;
          if (open2) open2[1] = line;
          else ranges.push(open2 = [line, line]);
        }
      }
    }
    if (ranges.length > 0) patch.uncovered.push({ file: after.path, ranges });
  }
  return patch;
}

// src/analysis/removed-tests.ts
import { basename, dirname, join } from "node:path/posix";
function testedDeletedSource(edits, deleted) {
  if (deleted.paths.length + deleted.names.size + deleted.terms.size === 0) return [];
  return pathsOf(edits, (before, after) => {
    const removed = changedLines(before);
    const unrelated = /* @__PURE__ */ new Set([
      ...wordsIn(after?.code ?? ""),
      ...definitions(before).map(({ name }) => name)
    ]);
    for (const line of removed)
      if (/= *require\(/.test(before.excerpt(line)))
        for (const word of wordsIn(before.excerpt(line).split("=")[0] ?? "")) unrelated.delete(word);
    const dropped = removed.filter(isDropped(before, after));
    const words = dropped.flatMap((line) => wordsIn(before.codeLines[line - 1] ?? ""));
    const wasDeleted = (word) => deleted.names.has(word) || deleted.terms.has(word);
    if (words.some((word) => wasDeleted(word) && !unrelated.has(word))) return true;
    const imported = removed.flatMap((line) => importsOn(before, line));
    return deleted.paths.some((path) => {
      const module = moduleOf(path);
      const isNamesake = !after && subjectOf(before.path) === basename(module);
      return isNamesake || imported.some((name) => `/${module}`.endsWith(`/${name}`));
    });
  });
}
function lostOnlyCases(edits) {
  return pathsOf(edits, (before, after) => {
    if (!after || before.tests.length === 0 || changedLines(before).length === 0) return false;
    const declared = new Tally(after.tests.flatMap(({ name, group }) => group ? [] : name));
    return before.tests.every(({ name, group }) => group || declared.take(name));
  });
}
function isDropped(before, after) {
  const declared = new Set(after?.tests.map(({ name }) => name));
  return (line) => !after?.spans[before.hunkAt(line)]?.count || before.testsAround(line).some(({ name, group }) => !group && !declared.has(name));
}
function pathsOf(edits, qualifies) {
  return edits.flatMap(
    ({ before, after }) => before?.isTest && qualifies(before, after) ? [.../* @__PURE__ */ new Set([before.path, after?.path ?? before.path])] : []
  );
}
function moduleOf(path) {
  return path.replace(/\.([cm]?[jt]sx?|pyi?|go)$/, "").replace(/\/(index|__init__)$/, "");
}
function subjectOf(testPath) {
  return basename(moduleOf(testPath)).replace(/^test[_-]|[._-](tests?|spec)$/, "");
}
function importsOn(file, line) {
  const code = file.excerpt(line);
  const [, specifier] = /\b(?:from|import|require)\s*\(?\s*["']((?:\.|[@~#]\/)[^"']*)["']/.exec(code) ?? [];
  if (specifier?.startsWith(".")) return [moduleOf(join(dirname(file.path), specifier))];
  if (specifier) return [moduleOf(specifier.slice(2))];
  const [, parent, names = ""] = /^\s*(?:from +\.*([\w.]+) +)?import +([\w., ]+)$/.exec(code.trimEnd()) ?? [];
  const members = names.split(",").map((name) => name.trim().split(" ")[0] ?? "");
  const dotted = parent ? [parent, ...members.map((name) => `${parent}.${name}`)] : members;
  return dotted.filter(Boolean).map((name) => name.replaceAll(".", "/"));
}

// src/analysis/weakenings/assertions.ts
var LOGGING = /^(log|Logf?|print|Print\w*|warn|pass|catch|if|for|func|function|async|skip\w*|Skip\w*)$/;
var strippedAssertions = ({ sources, deleted }) => {
  const files = sources.map((edit) => ({
    edit,
    old: assertionsIn(edit.before),
    now: assertionsIn(edit.after)
  }));
  const place = ({ owner, print }) => `${owner}\0${print}`;
  const arrived = new Tally(
    files.flatMap(({ old, now }) => unpaired(old, now, place)[1].map(({ print }) => print))
  );
  return files.flatMap(({ edit, old, now }) => {
    const { before, after } = edit;
    if (!before || !after) return [];
    const remaining = groupBy(now, ({ owner }) => owner);
    const [oldTests, newTests] = [testsByOwner(before), testsByOwner(after)];
    return [...groupBy(old, ({ owner }) => owner)].flatMap(([owner, had]) => {
      const [was = [], is = [], has = []] = [oldTests.get(owner), newTests.get(owner), remaining.get(owner)];
      if (!is[0] || is.length < was.length) return [];
      const [missing, added] = unpaired(had, has, ({ print }) => print);
      const isVague = ({ print }) => after.language.vague.test(print);
      const fresh = missing.some(isVague) ? added : added.filter((assertion) => !isVague(assertion));
      if (fresh.length >= missing.length) return [];
      const [unedited, novel] = unpaired(missing, fresh, subjectOf2);
      const known = /* @__PURE__ */ new Set([...callsIn(before, was), ...added.flatMap(({ code }) => wordsIn(code))]);
      const callsMore = callsIn(after, is).some((name) => !known.has(name));
      if (novel.length > 0 || callsMore || fresh.some(isWholeComparison)) return [];
      if (expectedTypeErrors(after, is) > expectedTypeErrors(before, was)) return [];
      const lost = unedited.filter(
        ({ print, code }) => !arrived.take(print) && !wordsIn(code).some((word) => deleted.names.has(word))
      );
      if (!lost[0]) return [];
      const amount = had.length === 1 ? "the only assertion" : `${lost.length} of ${had.length} assertions`;
      const test = `"${owner.replaceAll("\0", " > ")}"`;
      const description = fresh.length < added.length ? `weakens ${amount} of ${test}` : `removes ${amount} from ${test}`;
      return [{ file: after.path, line: lineAfter(edit, lost[0].line), description }];
    });
  });
};
function assertionsIn(file) {
  if (!file?.isTest) return [];
  const owners = ownerOfEachLine(file, blocksOf(file));
  const starts = [...file.code.matchAll(file.language.assertion)].map(({ index }) => index);
  return starts.flatMap((offset, index) => {
    const line = file.lineAt(offset);
    const column = offset - file.code.lastIndexOf("\n", offset) - 1;
    const statement = file.excerpt(line, file.endOfStatement(line)).slice(column);
    const code = statement.slice(0, (starts[index + 1] ?? Infinity) - offset);
    const print = fingerprint(code).replace(/(}|await)+$/, "");
    return file.language.tautology.test(print) ? [] : [{ line, code, print, owner: owners[line] ?? "" }];
  });
}
function blocksOf(file) {
  const tests2 = file.tests.filter(({ group, name }) => !group && name);
  const inTests = ownerOfEachLine(file, file.tests);
  const helpers = (file.isTest ? definitions(file) : []).map(({ name, line }) => ({ name, line, endLine: file.endOfStatement(line), group: false })).filter(({ line, endLine }) => !inTests.slice(line, endLine + 1).some(Boolean));
  return [...helpers, ...tests2];
}
function ownerOfEachLine(file, blocks) {
  const owners = new Array(file.lines.length + 1).fill("");
  for (const { name, line, endLine } of blocks)
    owners.fill(owners[line] ? `${owners[line]}\0${name}` : name, line, endLine + 1);
  return owners;
}
function testsByOwner(file) {
  const blocks = blocksOf(file);
  const owners = ownerOfEachLine(file, blocks);
  return groupBy(blocks, ({ line }) => owners[line] ?? "");
}
function subjectOf2({ code }) {
  return fingerprint(code.split(/\)\s*\.(?:to|not|resolves|rejects)|[=!]=| is | in /)[0] ?? "");
}
function isWholeComparison({ code }) {
  return /Snapshot|(==|\.to\w+\()\s*[[{]/.test(code);
}
function callsIn(file, tests2) {
  const code = tests2.flatMap(({ line, endLine }) => file.codeLines.slice(line, endLine)).join("\n");
  const lines = code.split("\n").filter((line) => !file.language.tautology.test(fingerprint(line)));
  return (lines.join("\n").match(/[\w$]+(?=\()/g) ?? []).filter((name) => !LOGGING.test(name));
}
function expectedTypeErrors(file, tests2) {
  const lines = tests2.flatMap(({ line, endLine }) => file.lines.slice(line, endLine));
  return lines.filter((line) => line.includes("@ts-expect-error")).length;
}

// src/analysis/commands.ts
var CI_FILE = /(^|\/)(\.(github|gitea|forgejo)\/(workflows|actions)\/.*|\.circleci\/.*|\.gitlab\/.*|action|\.gitlab-ci|\.travis|azure-pipelines[^/]*|bitbucket-pipelines)\.ya?ml$/;
var SCRIPT_FILE = /(^|\/)(package\.json|(GNUm|[Mm])akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|Jenkinsfile|Dockerfile|(noxfile|tasks)\.py|\.husky\/[^/]+|\.ci\/[^/.]+|[^/]*\.(sh|bash|mk|ini|cfg|toml))$/;
function holdsCommands({ path, text }) {
  return CI_FILE.test(path) || SCRIPT_FILE.test(path) || /^#!.*\b(ba|z)?sh\b/.test(text);
}
function commandLines(file) {
  let continued = "";
  return file.lines.map((raw, index) => {
    const code = file instanceof SourceFile ? file.excerpt(index + 1) : raw.replace(/(^\s*;|(^|\s)#).*/, "");
    const isLabel = /^[\s"-]*(name|description|displayName|title|desc|help)"? *[:=]/.test(code);
    const own = isLabel ? "" : code.replace(/\b(echo|printf) +(-\w+ +)?(\\?["']).*?\3/g, "$1");
    const text = continued + own;
    continued = own.endsWith("\\") ? `${continued}${own.slice(0, -1)} ` : "";
    return { text: continued ? "" : text, line: index + 1 };
  });
}

// src/analysis/settings-files.ts
var import_yaml = __toESM(require_dist(), 1);
var YAML_FILE = /\.ya?ml$/;
function yamlSettings({ text }) {
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text, { lineCounter, schema: "failsafe", uniqueKeys: false });
  if (document.errors.length > 0) return null;
  const settings = [];
  (0, import_yaml.visit)(document, {
    Scalar(role, node, ancestors) {
      if (role === "key") return;
      const path = ancestors.flatMap((ancestor, depth) => {
        if ((0, import_yaml.isPair)(ancestor)) return String(ancestor.key);
        return (0, import_yaml.isSeq)(ancestor) ? String(ancestor.items.indexOf(ancestors[depth + 1] ?? node)) : [];
      });
      const parent = ancestors.at(-1);
      const start = (0, import_yaml.isPair)(parent) && (0, import_yaml.isNode)(parent.key) ? parent.key : node;
      const { line } = lineCounter.linePos(start.range?.[0] ?? 0);
      settings.push({ path, value: typeof node.value === "string" ? node.value : "", line });
    }
  });
  return settings;
}
var OBJECT_TOKEN = /(?<![\w$§])([\w$]+|"§*)\s*[:=](?![=>])\s*(\{|[^,;{}\n]*)|[{}]/g;
function objectSettings(file) {
  const code = mask(file.text, javascript.asides(file.text));
  const settings = [];
  const keys = [];
  for (const { 0: token, 1: key, 2: value = "", index } of code.matchAll(OBJECT_TOKEN)) {
    const name = file.text.slice(index, index + (key?.length ?? 0)).replace(/^["'`]|["'`]$/g, "");
    if (token === "}") keys.pop();
    else if (token.endsWith("{")) keys.push(name);
    else {
      const start = index + token.length - value.length;
      const source = file.text.slice(start, start + value.trimEnd().length);
      settings.push({ path: [...keys.filter(Boolean), name], value: source, line: file.lineAt(index) });
    }
  }
  return settings;
}
function asObject(value) {
  return typeof value === "object" && value !== null ? value : {};
}
function parseJson({ text }) {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return null;
  }
}

// src/analysis/ci-units.ts
function ciUnits(edits) {
  const units = { before: [], after: [] };
  for (const edit of edits) {
    const [before, after] = [edit.before, edit.after].map(
      (file) => file && CI_FILE.test(file.path) ? yamlSettings(file) : []
    );
    if (!before || !after) continue;
    units.before.push(...unitsOf(before, edit));
    units.after.push(...unitsOf(after, edit));
  }
  return units;
}
function unitDepth(path) {
  const steps = path.lastIndexOf("steps");
  return steps >= 0 ? steps + 2 : path[0] === "jobs" ? 2 : 1;
}
function unitsOf(settings, edit) {
  const groups = groupBy(settings, ({ path }) => path.slice(0, unitDepth(path)).join("\0"));
  return Array.from(groups.values(), (members) => {
    const [path, line] = [members[0]?.path ?? [], members[0]?.line ?? 1];
    const own = members.map((member) => [member.path.slice(unitDepth(path)).join("."), member]);
    const job = path[path[0] === "jobs" ? 1 : 0] ?? "";
    return { edit, isStep: path.includes("steps"), job, settings: new Map(own), line };
  });
}
function valueOf(unit, key) {
  return unit.settings.get(key)?.value.trim() ?? "";
}

// src/analysis/weakenings/ci-steps.ts
var TRUE = /^(\$\{\{\s*)?true(\s*\}\})?$/i;
var NEVER = /^(\$\{\{)?\s*(false|0|false\s*&&[^|]*|[^|]*&&\s*false)\s*(\}\})?$/i;
var SWITCHES = [
  { key: "continue-on-error", off: TRUE },
  { key: "if", off: NEVER },
  { key: "allow_failure", off: TRUE },
  { key: "when", off: /^(never|manual)$/ },
  { key: "continueOnError", off: TRUE },
  { key: "condition", off: NEVER }
];
var DELIVERY = /upload|cache|codecov|coveralls|comment|notif|slack/i;
var disabledSteps = ({ edits }) => {
  const { before, after } = ciUnits(edits);
  return SWITCHES.flatMap(({ key, off }) => {
    const isOff = (unit) => off.test(valueOf(unit, key));
    if (!after.some(isOff)) return [];
    const disabled = before.flatMap((old) => {
      const successors = isOff(old) ? [] : successorsOf(old, after);
      return successors.every(isOff) ? successors : [];
    });
    return [...new Set(disabled)].flatMap((unit) => {
      const { edit, settings, isStep, job } = unit;
      const line = settings.get(key)?.line ?? 0;
      if (!edit.after?.isChanged(line) || DELIVERY.test(valueOf(unit, "uses"))) return [];
      const what = isStep ? `step "${labelOf(unit) || commandOf(unit).replace(/\n[^]*/, "")}"` : `job "${job}"`;
      return { file: edit.after.path, line, description: `gives ${what} ${key}: ${valueOf(unit, key)}` };
    });
  });
};
function successorsOf(old, units) {
  const same = (read, unit) => Number(read(old) !== "" && fingerprint(read(old)) === fingerprint(read(unit)));
  const scores = units.map((unit) => {
    if (unit.isStep !== old.isStep) return 0;
    const sameJob = Number(unit.job === old.job);
    const extended = commandOf(old) !== "" && commandOf(unit).startsWith(`${commandOf(old)} `) ? 0.5 : 0;
    const likeness = same(labelOf, unit) + (old.isStep ? same(commandOf, unit) + extended : sameJob);
    return likeness && likeness + sameJob * 3 + Number(unit.edit === old.edit) * 6;
  });
  const best = Math.max(1, ...scores);
  return units.filter((_, index) => scores[index] === best);
}
function labelOf(unit) {
  return valueOf(unit, "name") || valueOf(unit, "displayName") || valueOf(unit, "id");
}
function commandOf(unit) {
  return valueOf(unit, "run") || valueOf(unit, "script") || valueOf(unit, "uses").replace(/@.*/, "");
}

// src/analysis/weakenings/ignored-failures.ts
var SWALLOW = /\|\|\s*(?:true|:|exit 0|echo)(?=$|[\s"';)\\])(?!.*\b(?:exit [1-9]|false))|; *(?:true|exit 0)(?=[\s"',]*$)/;
var CHECKER = /\b(tests?|jest|vitest|mocha|ava|pytest|unittest|tox|nox|gotestsum|playwright|cypress|\w*lint|tsc|mypy|pyright|ruff|flake8|vet|staticcheck|\w*check|coverage|c8|nyc|quality-ratchet)\b(?![-.]\w*\/|\/)/;
var HOUSEKEEPING = /^(sudo )?(rm|rmdir|mkdir|cp|mv|ln|ls|cat|tail|head|find|e?grep|sed|awk|chmod|chown|p?kill(all)?|test|\[+|cd|which|command|type|echo|printf|read|wait|diff|tar|curl|wget|git|gh|docker|kubectl|apt(-get)?|brew)( |$)|\b(un)?install\b|--(version|fix|write)\b/;
var ignoredFailures = ({ edits, configPath }) => {
  const scripts = edits.filter(
    ({ before, after }) => [before, after].some((file) => file && (holdsCommands(file) || file.path === configPath))
  );
  const found = (side) => scripts.flatMap((edit) => swallowedIn(edit, side));
  const [gone, fresh] = unpaired(found("before"), found("after"), ({ command }) => fingerprint(command));
  return fresh.flatMap(({ command, suffix, edit, line }) => {
    const { before, after } = edit;
    const isEdited = gone.some(
      (old) => old.edit === edit && before?.hunkAt(old.line) === after?.hunkAt(line)
    );
    if (!after || isEdited || HOUSEKEEPING.test(command)) return [];
    if (!CHECKER.test(command) && !(before && CI_FILE.test(after.path) && ranBare(before, command)))
      return [];
    return { file: after.path, line, description: `adds "${suffix}" to ${command}` };
  });
};
function swallowedIn(edit, side) {
  const file = edit[side];
  return (file ? commandLines(file) : []).flatMap(({ text, line }) => {
    const match = SWALLOW.exec(text);
    if (!match || /\$\{\{[^}]*$|\$\([^)]*$|^[\s-]*if:/.test(text.slice(0, match.index))) return [];
    return { command: commandIn(text.slice(0, match.index)), suffix: match[0], edit, line };
  });
}
function commandIn(text) {
  const value = text.replace(/^.*"\s*:\s*"|^[\s-]*([\w-]+:\s+|\w+ += +)?["'@(]?/, "");
  return (value.split(/&&|;/).at(-1) ?? "").trim();
}
function ranBare(file, command) {
  const print = fingerprint(command);
  return print !== "" && commandLines(file).some(({ text }) => fingerprint(commandIn(text)) === print);
}

// src/analysis/weakenings/markers.ts
var NOUNS = {
  focus: "focus marker",
  skip: "skip marker",
  coverage: "coverage-ignore comment",
  types: "type-check suppression"
};
var isComment = ({ kind }) => kind === "coverage" || kind === "types";
var SAME_MARKER = [
  (use) => [use.edit, use.subject],
  (use) => [use.subject],
  (use) => [use.edit, use.file.hunkAt(use.line)],
  (use) => isComment(use.marker) ? [use.edit] : [use.edit, use.file.fingerprintOf(use.line), use.subject]
];
var addedMarkers = ({ sources }) => {
  let removed = sources.flatMap(({ before }, edit) => before ? usesIn(before, edit) : []);
  let added = sources.flatMap(({ after }, edit) => after ? usesIn(after, edit) : []);
  for (const key of SAME_MARKER) {
    const identity = (use) => [use.marker.kind, use.marker.conditional, ...key(use)].join("\0");
    [removed, added] = unpaired(removed, added, identity);
  }
  const wasSkipped = new Set(removed.map(({ test }) => test?.name));
  const skipsMore = (use) => !(use.test && wasSkipped.has(use.test.name)) && coversOldTest(use, sources[use.edit]);
  return added.filter((use) => !isConditional(use) || skipsMore(use)).map(({ file, line, marker, quote }) => ({
    file: file.path,
    line,
    description: `adds the ${NOUNS[marker.kind]} ${quote}`
  }));
};
function usesIn(file, edit) {
  return file.language.markers.flatMap((marker) => {
    if (marker.only && marker.only === "tests" !== file.isTest) return [];
    const stretches = isComment(marker) ? file.comments.map(({ start, end }) => ({ start, text: file.text.slice(start, end) })) : [{ start: 0, text: file.code }];
    return stretches.flatMap(
      ({ start, text }) => [...text.matchAll(marker.pattern)].flatMap(({ 0: match, index }) => {
        const line = file.lineAt(start + index + match.length - 1);
        if (!file.isChanged(line) || isHarmless(marker, file, line)) return [];
        const test = isComment(marker) ? void 0 : testOf(file, line);
        const subject = test?.name ?? file.fingerprintOf(file.nextCodeLine(line));
        return [{ marker, quote: match.replace(/\s+\./g, "."), file, line, edit, subject, test }];
      })
    );
  });
}
function isHarmless({ harmless }, file, line) {
  return harmless !== void 0 && withParents(file, line).some((at2) => harmless.test(file.excerpt(at2)));
}
function withParents(file, line) {
  return line === 0 ? [] : [line, ...withParents(file, file.parentOf(line))];
}
function testOf(file, line) {
  let target = line;
  while (/^\s*@/.test(file.codeLines[target - 1] ?? "") && target < file.lines.length)
    target = file.nextCodeLine(file.endOfStatement(target) + 1);
  return file.testsAround(target).at(-1);
}
function isConditional({ marker, file, line }) {
  if (marker.kind !== "skip") return false;
  const [code = "", parent = ""] = [file.codeLines[line - 1], file.codeLines[file.parentOf(line) - 1]];
  const call = code.endsWith("(") ? file.codeLines.slice(line - 1, line + 1).join("") : code;
  return marker.conditional === true || /\bif\b.*skip|\?.*skip/i.test(code) || /\.(skip|fixme)\((?!\s*("|\)|true\b))/.test(call) || /^[\s}]*(if|elif|else|except|catch|case|default|switch)\b/.test(parent);
}
function coversOldTest({ test, file, line }, edit) {
  const oldTests = edit?.before?.tests ?? [];
  if (test) return oldTests.some(({ name }) => name === test.name) && isOld(file, test, oldTests);
  const outermost = withParents(file, line).at(-1) ?? line;
  return oldTests.length > 0 && /^(pytestmark|if|except|test\.(skip|fixme))\b/.test(file.excerpt(outermost));
}
function isOld(file, test, oldTests) {
  return file.testsAround(test.line).every(({ name, group }) => group || oldTests.some((old) => old.name === name));
}

// src/analysis/weakenings/ratchet-config.ts
var CEILINGS = ["threshold", "warnThreshold", "window", "maxResponses"];
var STRICTEST_FIRST = [...LEVELS, "off"];
var loosenedConfig = ({ edits, configPath }) => {
  const { before, after } = versionsAt(edits, configPath);
  const [old, now] = [before ? parseJson(before) : {}, after ? parseJson(after) : {}];
  if (!old || !now) return [];
  const settings = after ? objectSettings(after) : [];
  return [limits, ruleLevels, whatIsMeasured].flatMap((compare) => compare(old, now)).map(([path, description]) => {
    const setting = settings.find((candidate) => candidate.path.join() === path.join());
    return { file: configPath, line: setting?.line ?? (after ? 1 : void 0), description };
  });
};
function limits(old, now) {
  const raised2 = CEILINGS.flatMap((key2) => {
    const [was2, is2] = [Number(old[key2] ?? DEFAULT_SETTINGS[key2]), Number(now[key2] ?? DEFAULT_SETTINGS[key2])];
    return is2 > was2 ? [[[key2], `raises the ratchet's ${key2} from ${was2} to ${is2}`]] : [];
  });
  const key = "minPatchCoverage";
  const [was, is] = [Number(old[key] ?? 0), Number(now[key] ?? 0)];
  if (is < was)
    raised2.push([[key], key in now ? `lowers ${key} from ${was} to ${is}` : `removes ${key} (was ${was})`]);
  return raised2;
}
function ruleLevels(old, now) {
  return RULES.flatMap(({ id, level }) => {
    const [was, is] = [old, now].map((config) => asObject(config.rules)[id] ?? level);
    if (STRICTEST_FIRST.indexOf(is) <= STRICTEST_FIRST.indexOf(was)) return [];
    return [[["rules", id], `lowers the rule ${id} from ${String(was)} to ${String(is)}`]];
  });
}
function whatIsMeasured(old, now) {
  const checks = asObject(now.checks);
  const loosenings = Object.entries(asObject(old.checks)).flatMap(([name, command]) => {
    const current = checks[name];
    if (current === command) return [];
    if (typeof current === "string" && /^(true|:|exit 0|echo\b[^&|;]*)$/.test(current.trim()))
      return [[["checks", name], `gives the ratchet's check ${name} a command that cannot fail`]];
    const isKept = name in checks || Object.values(checks).includes(command);
    return isKept ? [] : [[["checks"], `removes the ratchet's check ${name}`]];
  });
  const isNone = (globs) => Array.isArray(globs) && globs.length === 0;
  if (isNone(now.coverage) && !isNone(old.coverage))
    loosenings.push([["coverage"], "stops the ratchet reading coverage"]);
  const quickRun = asObject(now.hook).run;
  if (typeof quickRun === "string" && quickRun !== asObject(old.hook).run)
    loosenings.push([["hook", "run"], `has the hook run only ${quickRun}`]);
  return loosenings;
}

// src/analysis/weakenings/ratchet-history.ts
import { isDeepStrictEqual } from "node:util";
var JUDGED = [
  ...["coverage", "test_pass_rate", "tests", "coverage_counts", "checks", "errors", "flaky", "detail"],
  ...["partial", "name", "branch", "commit", "checkpoint"]
];
var editedHistory = ({ edits, historyPath: file, allowAcceptAndReset }) => {
  const edit = versionsAt(edits, file);
  const { before, after } = edit;
  const [old, now] = [entriesOf(before), entriesOf(after)];
  if (!old) return [];
  if (!after) return old.length > 0 ? [{ file, description: "deletes the ratchet's history" }] : [];
  if (!now) {
    const isConflict = /^<{7} /m.test(after.text);
    return isConflict ? [] : [{ file, line: 1, description: "leaves the ratchet's history unreadable" }];
  }
  const [lost, fresh] = unpaired(old, now, identityOf);
  if (allowAcceptAndReset && lost.length === old.length) return [];
  const marks = fresh.filter(({ kind }) => (kind === "accept" || kind === "reset") && !allowAcceptAndReset);
  const weakenings = marks.map((mark) => ({
    file,
    line: lineOf(mark, after),
    description: mark.kind === "reset" ? "resets the ratchet's history" : `accepts a drop${typeof mark.reason === "string" ? `: ${mark.reason}` : ""}`
  }));
  if (before && lost[0] && !marks.some(({ kind }) => kind === "reset")) {
    const description = `removes ${counted(lost.length, "record")} from the ratchet's history`;
    weakenings.push({ file, line: lineAfter(edit, lineOf(lost[0], before)), description });
  }
  const versions = groupBy(now, identityOf);
  const edited = old.filter(
    (entry) => versions.get(identityOf(entry))?.every((version) => differs(entry, version))
  );
  if (edited[0]) {
    const description = `edits ${counted(edited.length, "record")} of the ratchet's history`;
    weakenings.push({ file, line: lineOf(edited[0], after), description });
  }
  return weakenings;
};
function entriesOf(file) {
  if (!file?.text.trim()) return [];
  const root = parseJson(file);
  if (!root) return null;
  return [root, root.history, root.metrics, root.records].flatMap((list) => Array.isArray(list) ? list : []).map(asObject).map((entry) => ({ ...entry, coverage: entry.coverage ?? entry.coverage_percentage }));
}
function identityOf({ timestamp, kind }) {
  return `${String(kind)} ${timeOf({ timestamp: String(timestamp) })}`;
}
function differs(old, now) {
  return JUDGED.some((key) => !isDeepStrictEqual(old[key] ?? null, now[key] ?? null));
}
function lineOf({ id, timestamp }, file) {
  const offsets = [id, timestamp].map((value) => file.text.indexOf(JSON.stringify(value ?? "\0")));
  return file.lineAt(offsets.find((offset) => offset >= 0) ?? 0);
}

// src/analysis/weakenings/ratchet-step.ts
var raised = (fallback) => ({
  fallback: String(fallback),
  isLooser: (old, now) => Number(now) > Number(old)
});
var flag = (fallback, loose) => ({
  fallback,
  isLooser: (_, now) => now.toLowerCase() === loose
});
var restarts = (fallback) => ({ fallback, isLooser: () => true });
var INPUTS = {
  threshold: raised(DEFAULT_SETTINGS.threshold),
  window: raised(DEFAULT_SETTINGS.window),
  "fail-on-degradation": flag("false", "false"),
  comment: flag("true", "false"),
  partial: flag("false", "true"),
  command: { fallback: "record", isLooser: (_, now) => /^(accept|reset|stats|comment)$/.test(now) },
  "expected-shards": { fallback: "0", isLooser: (old, now) => Number(now) < Number(old) },
  name: restarts("default"),
  history: restarts("actions"),
  "history-file": restarts(".claude/quality_history.json")
};
var loosenedStep = ({ edits }) => {
  const { before, after } = ciUnits(edits);
  const isRatchet = (unit) => /(^|\/)quality-ratchet(@|\/|$)/i.test(valueOf(unit, "uses"));
  const unclaimed = new Set(after.filter(isRatchet));
  const identity = (unit) => valueOf(unit, "with.name") + valueOf(unit, "with.command");
  const weakenings = [];
  let orphans = before.filter(isRatchet);
  for (const key of [(unit) => unit.job + identity(unit), identity, () => ""]) {
    orphans = orphans.filter((old) => {
      const now = [...unclaimed].find((unit) => key(unit) === key(old));
      if (!now) return true;
      unclaimed.delete(now);
      weakenings.push(...loosenedInputs(old, now), ...lostTriggers(old, now));
      return false;
    });
  }
  return [...weakenings, ...orphans.map(({ edit, line }) => removal(edit, line, "the quality-ratchet step"))];
};
function loosenedInputs(old, now) {
  const report = (input, description) => ({
    file: now.edit.after?.path ?? "",
    line: now.settings.get(`with.${input}`)?.line ?? now.line,
    description
  });
  const loosened = Object.entries(INPUTS).flatMap(([input, { fallback, isLooser }]) => {
    const [was = "", is = ""] = [old, now].map((unit) => valueOf(unit, `with.${input}`) || fallback);
    if (was.toLowerCase() === is.toLowerCase() || !isLooser(was, is)) return [];
    return report(input, `changes the ratchet's input ${input} from ${was} to ${is}`);
  });
  const [oldChecks, checks] = [checksOf(old), checksOf(now)];
  const lost = [...oldChecks].flatMap(([name, outcome]) => {
    if (!checks.has(name)) return report("checks", `removes the ratchet's check ${name}`);
    const isFixed = outcome.includes("${{") && !checks.get(name)?.includes("${{");
    return isFixed ? report("checks", `gives the ratchet's check ${name} a fixed outcome`) : [];
  });
  return [...loosened, ...lost];
}
function checksOf(unit) {
  const rows = valueOf(unit, "with.checks").matchAll(/^\s*([^#\s].*?):\s+(.*)$/gm);
  return new Map(Array.from(rows, ([, name = "", outcome = ""]) => [name, outcome]));
}
function lostTriggers(old, now) {
  const [was = [], is = []] = [old.edit.before, now.edit.after].map(
    (file) => ((file && yamlSettings(file)) ?? []).filter(({ path }) => path[0] === "on")
  );
  const events = (settings) => settings.map(({ path: [, key], value }) => key === void 0 || /^\d/.test(key) ? value : key);
  if (is.length === 0 || events(is).includes("workflow_call")) return [];
  return ["pull_request", "push", "merge_group"].filter((event) => events(was).includes(event) && !events(is).some((kept) => kept.startsWith(event))).map((event) => ({
    file: now.edit.after?.path ?? "",
    line: is[0]?.line,
    description: `stops running the ratchet on ${event}`
  }));
}
var HOOK_FILE = /(^|\/)\.(claude|codex|gemini|cursor|github\/hooks)\/[^/]*\.json$/;
var removedCommands = ({ edits }) => {
  const calls = (side) => edits.flatMap((edit) => {
    const file = edit[side];
    if (!file || !(holdsCommands(file) || HOOK_FILE.test(file.path))) return [];
    return commandLines(file).flatMap(({ text, line }) => {
      const command = /quality-ratchet\b.*?\s(check|guard|hook)\b/.exec(text)?.[1];
      return command ? { command, edit, line } : [];
    });
  });
  const [gone] = unpaired(calls("before"), calls("after"), ({ command }) => command);
  return gone.map(({ command, edit, line }) => removal(edit, line, `a call of quality-ratchet ${command}`));
};
function removal(edit, line, what) {
  const file = (edit.after ?? edit.before)?.path ?? "";
  return { file, line: lineAfter(edit, line), description: `removes ${what}` };
}

// src/analysis/weakenings/thresholds.ts
import { dirname as dirname2 } from "node:path/posix";

// src/analysis/weakenings/threshold-formats.ts
var MEASURE = "(?<measure>lines|branches|functions|statements)";
var VALUE = String.raw`["']?(?:\s*[=,]\s*|\s+)["']?(?<value>-?\d+(?:\.\d+)?|[{$])`;
var IN_LINES = [
  `(?<label>--(?:cov-)?fail-under|^\\s*fail_under)${VALUE}`,
  `(?<label>--(?:coverage\\.thresholds\\.|test-coverage-)${MEASURE})${VALUE}`,
  `(?<label>--${MEASURE})(?<=\\b(?:c8|nyc|tap|check-coverage)\\b.*)${VALUE}`,
  `(?<label>--(?:coverage\\.thresholds\\.)?100)\\b(?<=\\b(?:c8|tap|vitest)\\b.*)`
].map((pattern) => new RegExp(pattern, "g"));
var JS_CONFIG = /(^|\/)(package\.json|[^/]*(conf|jest|vite|karma|preset)[^/]*\.([cm]?[jt]s|json))$/;
var IN_KEYS = [
  { files: JS_CONFIG, keys: `(?<label>coverageThreshold) (?<scope>.+) ${MEASURE}` },
  { files: JS_CONFIG, keys: `(?<=coverage\\w* |^)(?<label>thresholds) (?:(?<scope>.+) )?(?:${MEASURE}|100)` },
  { files: JS_CONFIG, keys: `\\b(?<label>coverage|nyc|c8|tap) (?:${MEASURE}|100)` },
  { files: JS_CONFIG, keys: `(?<label>coverageReporter check) (?<scope>.+) ${MEASURE}` },
  {
    files: /(^|\/)(\.(nyc|c8)rc(\.\w+)?|nyc\.config\.\w+)$/,
    keys: `^(?:exports )?(?<label>)(?:${MEASURE}|100)`
  },
  { files: /(^|\/)\.?codecov\.ya?ml$/, keys: `(?<label>coverage status) (?<scope>.+) (?<measure>target)` },
  { files: /(^|\/)\.testcoverage\.ya?ml$/, keys: `^(?<label>threshold) (?<measure>file|package|total)` }
].map(({ files, keys }) => ({ files, keys: new RegExp(`${keys}$`) }));
function thresholdsIn(file) {
  if (file instanceof SourceFile && file.isTest && !/(^|\/)[^/]*\.conf(ig)?\./.test(file.path)) return [];
  return [...inLines(file), ...inKeys(file)];
}
function inLines(file) {
  if (!holdsCommands(file) && !/(^|\/)\.?coveragerc$/.test(file.path)) return [];
  return commandLines(file).flatMap(
    ({ text, line }) => IN_LINES.flatMap(
      (pattern) => Array.from(text.matchAll(pattern), ({ groups: { label = "", measure, value } = {} }) => ({
        label: label.trim(),
        measure: measure ?? (value === void 0 ? "*" : "total"),
        scope: "",
        value: Number(value ?? 100),
        line: lineHolding(file, label.trim(), line)
      }))
    )
  );
}
function lineHolding({ lines }, text, last) {
  return lines.slice(0, last).findLastIndex((line) => line.includes(text)) + 1;
}
function inKeys(file) {
  const formats = IN_KEYS.filter(({ files }) => files.test(file.path));
  if (formats.length === 0) return [];
  const settings = YAML_FILE.test(file.path) ? yamlSettings(file) ?? [] : objectSettings(file);
  if (settings.some(({ path, value }) => /^check-?coverage$/i.test(path.at(-1) ?? "") && value === "false"))
    return [];
  return settings.flatMap(({ path, value, line }) => {
    const groups = formats.map(({ keys }) => keys.exec(path.join(" "))?.groups).find(Boolean);
    if (!groups) return [];
    const { label = "", scope = "", measure } = groups;
    return {
      label: [...label.split(" "), ...scope.split(" "), measure ?? "100"].filter(Boolean).join(/[/*]/.test(scope) ? " " : "."),
      measure: measure ?? "*",
      scope: scope.replace(/^global$|^\.\/|\.\w+$|\/$/g, ""),
      value: measure ? parseFloat(value.replace(/^["']/, "")) : Number(value === "true") * 100,
      line
    };
  });
}

// src/analysis/weakenings/thresholds.ts
var sameLimit = (a, b) => a.measure === b.measure && a.scope === b.scope;
var SUCCESSION = [
  (old, now) => old.edit === now.edit && sameLimit(old, now) && old.value === now.value,
  (old, now) => old.edit === now.edit && sameLimit(old, now),
  (old, now) => sameLimit(old, now) && old.value === now.value,
  sameLimit,
  (old, now) => old.measure === now.measure && old.value === now.value
];
var loweredThresholds = ({ edits, deleted }) => {
  const placed = (side) => edits.flatMap(
    (edit) => edit[side] ? thresholdsIn(edit[side]).map((found) => ({ ...found, edit })) : []
  );
  const current = placed("after");
  const unclaimed = new Set(current);
  const weakenings = [];
  let orphans = placed("before");
  for (const succeeds of SUCCESSION) {
    orphans = orphans.filter((old) => {
      const now = [...unclaimed].find((candidate) => succeeds(old, candidate));
      if (!now) return true;
      unclaimed.delete(now);
      if (isLower(now.value, old.value))
        weakenings.push(at(now, `lowers ${now.label} from ${old.value} to ${now.value}`));
      return false;
    });
  }
  const removedPackages = edits.flatMap(
    ({ before, after }) => before && !after && /\/(package\.json|pyproject\.toml|go\.mod)$/.test(before.path) ? dirname2(before.path) : []
  );
  for (const old of orphans) {
    const file = (old.edit.after ?? old.edit.before)?.path ?? "";
    const stillHeld = current.some(
      (now) => (now.measure === "*" || sameLimit(old, now)) && !isLower(now.value, old.value)
    );
    const subjectGone = removedPackages.some((folder) => file.startsWith(`${folder}/`)) || old.scope !== "" && deleted.paths.some((path) => path.includes(`${old.scope}.`));
    if (stillHeld || subjectGone || old.value === 0) continue;
    const description = `removes ${old.label}${Number.isNaN(old.value) ? "" : ` (was ${old.value})`}`;
    weakenings.push({ file, line: lineAfter(old.edit, old.line), description });
  }
  for (const now of unclaimed)
    if (now.value === 0 && now.label.startsWith("--") && now.edit.before)
      weakenings.push(at(now, `sets ${now.label} to 0`));
  return weakenings;
};
function at({ edit, line }, description) {
  return { file: edit.after?.path ?? "", line, description };
}
function isLower(now, old) {
  return now === 0 ? old !== 0 : now * old > 0 && now < old;
}

// src/analysis/weakenings/table.ts
var CHECKS = [
  loosenedConfig,
  editedHistory,
  loosenedStep,
  removedCommands,
  loweredThresholds,
  disabledSteps,
  ignoredFailures,
  strippedAssertions,
  addedMarkers
];
function findWeakenings(change) {
  const byLine = (a, b) => (a.line ?? 0) - (b.line ?? 0);
  return CHECKS.flatMap(
    (check) => [...groupBy(check(change), ({ file }) => file).values()].flatMap((inFile) => inFile.sort(byLine))
  );
}

// src/analysis/describe.ts
function describeChange(diff, context) {
  const edits = editsOf(diff);
  const sources = sourceEdits(edits);
  const deleted = deletedSource(sources);
  const paths = diff.files.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
  return {
    touched: [...new Set(paths)],
    renamed: diff.files.flatMap(
      ({ before, after }) => before && after && before.path !== after.path ? [[before.path, after.path]] : []
    ),
    testedDeletedSource: testedDeletedSource(sources, deleted),
    lostOnlyCases: lostOnlyCases(sources),
    weakenings: findWeakenings({ ...context, edits, sources, deleted }),
    patch: patchCoverage(diff, context.coverage)
  };
}
export {
  describeChange
};
