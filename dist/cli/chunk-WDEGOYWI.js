import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/measuring/globs.ts
import { isAbsolute, join, relative, sep } from "node:path";
function pathBetween(from, to) {
  return relative(from, to).split(sep).join("/");
}
function rebased({ tests, coverage, lint }, from, to) {
  const rebase = (glob) => {
    if (glob.startsWith("!")) return `!${rebase(glob.slice(1))}`;
    return from === to || isAbsolute(glob) ? glob : pathBetween(to, join(from, glob)) || ".";
  };
  return { tests: tests?.map(rebase), coverage: coverage?.map(rebase), lint: lint?.map(rebase) };
}

export {
  pathBetween,
  rebased
};
