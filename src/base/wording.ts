/** "1 test", "1,200 tests". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Thousands with commas. `toLocaleString` would load locale data at start-up. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** One decimal, but never 100% for nearly all or 0% for a few. */
export function percent(value: number): string {
  if (value === 0 || value === 100) return `${value}%`;
  return `${Math.min(99.9, Math.max(0.1, value)).toFixed(1)}%`;
}

export function points(value: number): string {
  return `${value.toFixed(1)} points`;
}

/** The first few of `count` names: "a, b, c and 4 more". */
export function someOf(names: string[], count = names.length): string {
  const shown = names.slice(0, 3);
  return shown.join(', ') + (count > shown.length ? ` and ${grouped(count - shown.length)} more` : '');
}

/** Any number, with two decimals at most, or three digits of one that is under 1. */
export function amount(value: number): string {
  const size = Math.abs(value);
  if (size < 1 || size >= 1e21) return String(Number(value.toPrecision(3)));
  const [whole = '', fraction] = String(Number(size.toFixed(2))).split('.');
  return `${value < 0 ? '-' : ''}${grouped(Number(whole))}${fraction ? `.${fraction}` : ''}`;
}
