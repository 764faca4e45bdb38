import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checkDepth,
  cutOff
} from "./chunk-NI3GMPGZ.js";
import {
  linesOf
} from "./chunk-RDE2OPFE.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/reports/syntax/json.ts
function parseJson(text) {
  return fields(parseAnyJson(text));
}
function parseAnyJson(text) {
  const pieces = [];
  const nesting = new Nesting();
  for (const piece of text) {
    nesting.scan(piece);
    pieces.push(piece);
  }
  try {
    return JSON.parse(pieces.join(""));
  } catch (error) {
    if (nesting.depth > 0) throw cutOff("the JSON never closes");
    throw new Refusal(
      `it is not valid JSON (${messageOf(error)}). Have the tool write it to a file of its own.`
    );
  }
}
function* jsonLines(text) {
  let broken = false;
  for (const line of linesOf(text)) {
    if (!line.trim()) continue;
    const entry = line.startsWith("{") ? parseLine(line) : void 0;
    broken = line.startsWith("{") && !entry;
    yield entry ?? line;
  }
  if (broken) throw cutOff("its last line is incomplete");
}
function parseLine(line) {
  try {
    return fields(JSON.parse(line));
  } catch {
    return void 0;
  }
}
var Nesting = class {
  depth = 0;
  inString = false;
  escaped = false;
  scan(text) {
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (this.escaped) this.escaped = false;
      else if (character === '"') this.inString = !this.inString;
      else if (this.inString) this.escaped = character === "\\";
      else if (character === "{" || character === "[") checkDepth(++this.depth);
      else if (character === "}" || character === "]") this.depth--;
    }
  }
};
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fields(value) {
  return isFields(value) ? value : {};
}
function list(value) {
  return Array.isArray(value) ? value : [];
}
function string(value) {
  return typeof value === "string" ? value : "";
}
function number(value) {
  return typeof value === "number" ? value : void 0;
}
function lacking(what) {
  return new Refusal(`it has no ${what}. Give the report as its tool wrote it.`);
}
function requiredList(owner, key) {
  const value = owner[key];
  if (!Array.isArray(value)) throw lacking(`"${key}" list`);
  return value.map(fields);
}

export {
  parseJson,
  parseAnyJson,
  jsonLines,
  isFields,
  fields,
  list,
  string,
  number,
  lacking,
  requiredList
};
