import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  timeOf
} from "./chunk-U4ZS6LHX.js";

// src/engine/dates.ts
var DATE_FORMS = 'a date such as 2026-01-31 or "3 weeks ago"';
var DAYS = { day: 1, week: 7, month: 30, year: 365 };
function parseDate(text, now) {
  const [, count, unit = ""] = /^(\d{1,4})[ .]?(day|week|month|year)s?(?:[ .]ago)?$/i.exec(text) ?? [];
  const days = DAYS[unit.toLowerCase()];
  if (days) return now - Number(count) * days * 24 * 3600 * 1e3;
  const day = /^\d{4}-\d\d-\d\d(?=$|[T ]\d\d:\d\d)/.exec(text)?.[0];
  const time = timeOf({ timestamp: text.replace(" ", "T") });
  return day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day) ? time : null;
}

export {
  DATE_FORMS,
  parseDate
};
