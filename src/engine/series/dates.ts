import { timeOf } from '../model/checkpoint.js';

export const DATE_FORMS = 'a date such as 2026-01-31 or "3 weeks ago"';

const DAYS: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };

/** The time, in milliseconds, that a person means. `null` for anything else: git would read that as "now". */
export function parseDate(text: string, now: number): number | null {
  const [, count, unit = ''] = /^(\d{1,4})[ .]?(day|week|month|year)s?(?:[ .]ago)?$/i.exec(text) ?? [];
  const days = DAYS[unit.toLowerCase()];
  if (days) return now - Number(count) * days * 24 * 3600 * 1000;
  const day = /^\d{4}-\d\d-\d\d(?=$|[T ]\d\d:\d\d)/.exec(text)?.[0];
  const time = timeOf({ timestamp: text.replace(' ', 'T') });
  // JavaScript takes 31 February for a day in March.
  return day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day) ? time : null;
}
