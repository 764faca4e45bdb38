import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/render/plain.ts
import { stripVTControlCharacters } from "node:util";
var UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
function oneLine(text, limit = Infinity) {
  const line = stripVTControlCharacters(text).replace(UNPRINTABLE, " ").trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : line;
}
function logLine(text, limit) {
  return oneLine(text, limit).replaceAll("##[", "## [").replace(/^::/, ": :");
}
function shortName(name) {
  const line = oneLine(name);
  return line.length > 200 ? `${oneLine(line, 70)}${line.slice(-130).replace(/^[\udc00-\udfff]/, "")}` : line;
}

export {
  oneLine,
  logLine,
  shortName
};
