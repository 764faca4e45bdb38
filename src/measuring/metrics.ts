// Metrics as they are given: in a flag, in lines of an input, or by what a command prints.
import { Refusal } from '../base/refusal.js';
import { refuseReserved } from '../base/reserved-names.js';

/** `null` for anything but one decimal number. `1,5` and `12 kB` would have to be guessed at. */
export function numberIn(text: string): number | null {
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : null;
}

export function notANumber(name: string, text: string): string {
  return `The metric ${name} is ${JSON.stringify(text.trim().slice(0, 60))}, which is not a number. Give one such as 1250 or 0.75, with no unit.`;
}

/** Entries such as `bundle=1250` or `bundle: 1250`. Blank ones and `#` comments are passed over. */
export function parseMetrics(entries: string[]): Record<string, number> {
  const metrics = new Map<string, number>();
  for (const entry of entries.map((text) => text.trim())) {
    if (entry === '' || entry.startsWith('#')) continue;
    // A name may hold a colon, as in `size:gzip`.
    const [, start = '', text = ''] =
      /^([^=]*)=(.*)$/s.exec(entry) ?? /^(.*?):(\s.*|[^:]*)$/s.exec(entry) ?? [];
    const name = start.trim();
    if (!name) throw new Refusal(`The metric "${entry}" needs a name and a value, as in bundle=1250.`);
    const value = numberIn(text);
    if (value === null) throw new Refusal(notANumber(name, text));
    if ((metrics.get(name) ?? value) !== value)
      throw new Refusal(`The metric ${name} is given twice. Give it once.`);
    metrics.set(name, value);
  }
  refuseReserved('A metric', metrics.keys());
  return Object.fromEntries(metrics);
}
