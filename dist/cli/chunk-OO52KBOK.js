import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_picocolors
} from "./chunk-Q6DFXLIR.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/render/text-table.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { stripVTControlCharacters } from "node:util";
function plainTable(cells, terminal) {
  const [head = [], ...rows] = cells.map((row) => row.map((cell) => logLine(cell, 80)));
  return textTable([[head.map(import_picocolors.default.createColors(terminal).bold)], rows], terminal);
}
function textTable(sections, ruled) {
  const widthOf = (cell = "") => stripVTControlCharacters(cell).length;
  const rows = sections.flat();
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const line = (row) => {
    const cells = row.map((cell, column) => {
      const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
      return column === 0 ? cell + padding : padding + cell;
    });
    return ruled ? `\u2502 ${cells.join(" \u2502 ")} \u2502` : cells.join("  ").trimEnd();
  };
  if (!ruled) return rows.map(line).join("\n");
  const rule = (left, joint, right) => left + widths.map((width) => "\u2500".repeat(width + 2)).join(joint) + right;
  const body = sections.map((section) => section.map(line).join("\n")).join(`
${rule("\u251C", "\u253C", "\u2524")}
`);
  return [rule("\u250C", "\u252C", "\u2510"), body, rule("\u2514", "\u2534", "\u2518")].join("\n");
}

export {
  plainTable,
  textTable
};
