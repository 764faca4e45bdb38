import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/tally.ts
var Tally = class {
  counts = /* @__PURE__ */ new Map();
  constructor(keys) {
    for (const key of keys) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }
  /** Uses up one `key`; false if none is left. */
  take(key) {
    const count = this.counts.get(key) ?? 0;
    if (count > 0) this.counts.set(key, count - 1);
    return count > 0;
  }
};
function unpaired(old, fresh, key) {
  const [oldKeys, freshKeys] = [new Tally(old.map(key)), new Tally(fresh.map(key))];
  return [old.filter((item) => !freshKeys.take(key(item))), fresh.filter((item) => !oldKeys.take(key(item)))];
}

export {
  Tally,
  unpaired
};
