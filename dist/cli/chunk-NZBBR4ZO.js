import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/wording.ts
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function grouped(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function percent(value) {
  if (value === 0 || value === 100) return `${value}%`;
  return `${Math.min(99.9, Math.max(0.1, value)).toFixed(1)}%`;
}
function points(value) {
  return `${value.toFixed(1)} points`;
}
function someOf(names, count = names.length) {
  const shown = names.slice(0, 3);
  return shown.join(", ") + (count > shown.length ? ` and ${grouped(count - shown.length)} more` : "");
}
function amount(value) {
  const size = Math.abs(value);
  if (size < 1 || size >= 1e21) return String(Number(value.toPrecision(3)));
  const [whole = "", fraction] = String(Number(size.toFixed(2))).split(".");
  return `${value < 0 ? "-" : ""}${grouped(Number(whole))}${fraction ? `.${fraction}` : ""}`;
}

export {
  counted,
  grouped,
  percent,
  points,
  someOf,
  amount
};
