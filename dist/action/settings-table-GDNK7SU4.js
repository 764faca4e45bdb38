import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  RULES
} from "./chunk-YF4VP3L5.js";
import "./chunk-2AQQYQZR.js";
import {
  require_dist
} from "./chunk-CTWZFNNV.js";
import {
  CI_FILE,
  SourceFile,
  commandLines,
  fingerprint,
  holdsCommands,
  lineAfter,
  pathOf,
  versionsAt
} from "./chunk-UJA3JCWR.js";
import {
  unpaired
} from "./chunk-SZSND5NY.js";
import "./chunk-IUAPAPBJ.js";
import {
  DEFAULT_SETTINGS,
  LEVELS,
  timeOf
} from "./chunk-B76T56ZU.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-ESAQEWV2.js";
import {
  unquoted
} from "./chunk-WKEGA6RU.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-OVRNMJZG.js";

// ../../../../work/main/node_modules/jsonc-parser/lib/umd/main.js
var require_main = __commonJS({
  "../../../../work/main/node_modules/jsonc-parser/lib/umd/main.js"(exports, module) {
    (function(factory) {
      if (typeof module === "object" && typeof module.exports === "object") {
        var v = factory(__require, exports);
        if (v !== void 0) module.exports = v;
      } else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./impl/format", "./impl/edit", "./impl/scanner", "./impl/parser"], factory);
      }
    })(function(require2, exports2) {
      "use strict";
      Object.defineProperty(exports2, "__esModule", { value: true });
      exports2.applyEdits = exports2.modify = exports2.format = exports2.printParseErrorCode = exports2.ParseErrorCode = exports2.stripComments = exports2.visit = exports2.getNodeValue = exports2.getNodePath = exports2.findNodeAtOffset = exports2.findNodeAtLocation = exports2.parseTree = exports2.parse = exports2.getLocation = exports2.SyntaxKind = exports2.ScanError = exports2.createScanner = void 0;
      const formatter = require2("./impl/format");
      const edit = require2("./impl/edit");
      const scanner = require2("./impl/scanner");
      const parser = require2("./impl/parser");
      exports2.createScanner = scanner.createScanner;
      var ScanError;
      (function(ScanError2) {
        ScanError2[ScanError2["None"] = 0] = "None";
        ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
        ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
        ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
        ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
        ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
        ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
      })(ScanError || (exports2.ScanError = ScanError = {}));
      var SyntaxKind;
      (function(SyntaxKind2) {
        SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
        SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
        SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
        SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
        SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
        SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
        SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
        SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
        SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
        SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
        SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
        SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
        SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
        SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
        SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
        SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
        SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
      })(SyntaxKind || (exports2.SyntaxKind = SyntaxKind = {}));
      exports2.getLocation = parser.getLocation;
      exports2.parse = parser.parse;
      exports2.parseTree = parser.parseTree;
      exports2.findNodeAtLocation = parser.findNodeAtLocation;
      exports2.findNodeAtOffset = parser.findNodeAtOffset;
      exports2.getNodePath = parser.getNodePath;
      exports2.getNodeValue = parser.getNodeValue;
      exports2.visit = parser.visit;
      exports2.stripComments = parser.stripComments;
      var ParseErrorCode;
      (function(ParseErrorCode2) {
        ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
        ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
        ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
        ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
        ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
        ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
        ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
        ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
        ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
        ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
        ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
        ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
        ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
        ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
        ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
        ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
      })(ParseErrorCode || (exports2.ParseErrorCode = ParseErrorCode = {}));
      function printParseErrorCode(code) {
        switch (code) {
          case 1:
            return "InvalidSymbol";
          case 2:
            return "InvalidNumberFormat";
          case 3:
            return "PropertyNameExpected";
          case 4:
            return "ValueExpected";
          case 5:
            return "ColonExpected";
          case 6:
            return "CommaExpected";
          case 7:
            return "CloseBraceExpected";
          case 8:
            return "CloseBracketExpected";
          case 9:
            return "EndOfFileExpected";
          case 10:
            return "InvalidCommentToken";
          case 11:
            return "UnexpectedEndOfComment";
          case 12:
            return "UnexpectedEndOfString";
          case 13:
            return "UnexpectedEndOfNumber";
          case 14:
            return "InvalidUnicode";
          case 15:
            return "InvalidEscapeCharacter";
          case 16:
            return "InvalidCharacter";
        }
        return "<unknown ParseErrorCode>";
      }
      exports2.printParseErrorCode = printParseErrorCode;
      function format(documentText, range, options) {
        return formatter.format(documentText, range, options);
      }
      exports2.format = format;
      function modify(text, path, value, options) {
        return edit.setProperty(text, path, value, options);
      }
      exports2.modify = modify;
      function applyEdits(text, edits) {
        let sortedEdits = edits.slice(0).sort((a, b) => {
          const diff = a.offset - b.offset;
          if (diff === 0) {
            return a.length - b.length;
          }
          return diff;
        });
        let lastModifiedOffset = text.length;
        for (let i = sortedEdits.length - 1; i >= 0; i--) {
          let e = sortedEdits[i];
          if (e.offset + e.length <= lastModifiedOffset) {
            text = edit.applyEdit(text, e);
          } else {
            throw new Error("Overlapping edit");
          }
          lastModifiedOffset = e.offset;
        }
        return text;
      }
      exports2.applyEdits = applyEdits;
    });
  }
});

// src/analysis/settings-files.ts
var import_jsonc_parser = __toESM(require_main(), 1);
var import_yaml = __toESM(require_dist(), 1);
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
function settingsOf(file) {
  if (file instanceof SourceFile) return objectSettings(file);
  return (/\.ya?ml$/.test(file.path) ? yamlSettings(file) : jsonSettings(file)) ?? [];
}
function jsonSettings(file) {
  const settings = [];
  (0, import_jsonc_parser.visit)(file.text, {
    onLiteralValue: (value, ...[, , line, , pathOf2]) => {
      settings.push({ path: pathOf2().map(String), value: String(value), line: line + 1 });
    },
    // A list has a setting of its own, with no value, which tells its line.
    onArrayBegin: (...[, , line, , pathOf2]) => void settings.push({ path: pathOf2().map(String), value: "", line: line + 1 })
  });
  return settings;
}
function objectSettings(file) {
  const settingAt = (value) => {
    if (value.is("ObjectExpression", "ArrayExpression")) return [];
    const path = [value, ...value.ancestors].flatMap(keyOf).reverse();
    return { path, value: unquoted(value.text), line: file.lineAt(value.from) };
  };
  return file.root.find({
    Property: ({ children }) => children.slice(1, 2).flatMap(settingAt),
    AssignmentExpression: ({ children }) => children.slice(2).flatMap(settingAt),
    ArrayExpression: ({ children }) => children.filter((item) => !item.is("Spread")).flatMap(settingAt)
  });
}
function keyOf({ parent }) {
  if (parent?.is("ArrayExpression")) return "0";
  if (parent?.is("VariableDeclaration")) return parent.child("VariableDefinition")?.text ?? [];
  if (parent?.is("AssignmentExpression")) return parent.first?.chain.split(".").at(-1) ?? [];
  return parent?.is("Property") ? unquoted(parent.first?.text ?? "") : [];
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

// src/analysis/weakenings/ratchet-config.ts
var CEILINGS = ["threshold", "warnThreshold", "window", "maxResponses"];
var STRICTEST_FIRST = [...LEVELS, "off"];
var loosenedConfig = ({ edits, configPath }) => {
  const { before, after } = versionsAt(edits, configPath);
  const [old, now] = [before ? parseJson(before) : {}, after ? parseJson(after) : {}];
  if (!old || !now) return [];
  const settings = after ? settingsOf(after) : [];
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
  return { file: pathOf(edit), line: lineAfter(edit, line), description: `removes ${what}` };
}

// src/analysis/weakenings/thresholds.ts
import { dirname } from "node:path/posix";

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
  const settings = settingsOf(file);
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
      value: measure ? parseFloat(value) : Number(value === "true") * 100,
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
    ({ before, after }) => before && !after && /\/(package\.json|pyproject\.toml|go\.mod)$/.test(before.path) ? dirname(before.path) : []
  );
  for (const old of orphans) {
    const file = pathOf(old.edit);
    const stillHeld = current.some(
      (now) => (now.measure === "*" || sameLimit(old, now)) && !isLower(now.value, old.value)
    );
    const subjectGone = removedPackages.some((folder) => file.startsWith(`${folder}/`)) || old.scope !== "" && deleted().paths.some((path) => path.includes(`${old.scope}.`));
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

// src/analysis/weakenings/settings-table.ts
var IN_SETTINGS = [
  loosenedConfig,
  editedHistory,
  loosenedStep,
  removedCommands,
  loweredThresholds,
  disabledSteps,
  ignoredFailures
];
export {
  IN_SETTINGS
};
