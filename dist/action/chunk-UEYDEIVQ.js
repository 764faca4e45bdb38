import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  formatOf
} from "./chunk-55NCCOWW.js";
import {
  checkSize,
  cutOff
} from "./chunk-NI3GMPGZ.js";
import {
  withoutColour
} from "./chunk-RDE2OPFE.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/reports/parse.ts
var HEAD_LENGTH = 1 << 16;
function openReport(pieces) {
  let start = "";
  for (let next; start.length < HEAD_LENGTH && !(next = pieces.next()).done; ) start += next.value;
  function* text() {
    yield start;
    for (let next; !(next = pieces.next()).done; ) yield next.value;
  }
  const head = withoutColour(start.slice(0, HEAD_LENGTH));
  return { head, format: formatOf(head), text: text() };
}
function endsTooSoon(head) {
  const text = head.trim();
  if (head.length >= HEAD_LENGTH / 2) return false;
  if (text.startsWith("{")) return text.split("{").length > text.split("}").length;
  return text.startsWith("<") && !/<\/[^<>]+>$|\/>$|-->$/.test(text);
}
function whyUnknown(head) {
  if (!head.trim())
    return new Refusal("it is empty. The tool that writes it may have crashed; run it again.");
  if (endsTooSoon(head)) return cutOff("it ends before its format shows");
  return new Refusal(
    "it is not a test or coverage report in a known format. See docs/formats.md for the flag that writes one."
  );
}
async function parseReport(pieces, bytes = 0) {
  try {
    const { head, format, text } = openReport(pieces);
    checkSize(bytes, format ? format.syntax === "json" : head.trimStart().startsWith("{"));
    if (!format) throw whyUnknown(head);
    const { read } = await format.load();
    return { format, report: read(text) };
  } finally {
    pieces.return?.();
  }
}

export {
  openReport,
  endsTooSoon,
  parseReport
};
