import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/metrics.ts
function numberIn(text) {
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : null;
}
function notANumber(name, text) {
  return `The metric ${name} is ${JSON.stringify(text.trim().slice(0, 60))}, which is not a number. Give one such as 1250 or 0.75, with no unit.`;
}
function parseMetrics(entries) {
  const metrics = /* @__PURE__ */ new Map();
  for (const entry of entries.map((text) => text.trim())) {
    if (entry === "" || entry.startsWith("#")) continue;
    const [, start = "", text = ""] = /^([^=]*)=(.*)$/s.exec(entry) ?? /^(.*?):(\s.*|[^:]*)$/s.exec(entry) ?? [];
    const name = start.trim();
    if (!name) throw new Refusal(`The metric "${entry}" needs a name and a value, as in bundle=1250.`);
    const value = numberIn(text);
    if (value === null) throw new Refusal(notANumber(name, text));
    if ((metrics.get(name) ?? value) !== value)
      throw new Refusal(`The metric ${name} is given twice. Give it once.`);
    metrics.set(name, value);
  }
  return Object.fromEntries(metrics);
}

export {
  numberIn,
  notANumber,
  parseMetrics
};
