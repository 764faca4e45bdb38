import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  openWorkspace
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import {
  nameOf
} from "./chunk-U4ZS6LHX.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/reset.ts
import { createInterface } from "node:readline/promises";
async function reset(flags) {
  const { shared, local } = await openWorkspace(process.cwd(), flags);
  const stores = local ? [shared, local] : [shared];
  const histories = await Promise.all(stores.map((store) => store.read()));
  const doomed = histories.flatMap(({ checkpoints }) => checkpoints).filter((checkpoint) => flags.name === void 0 || nameOf(checkpoint) === flags.name);
  const count = new Set(doomed.map(({ id }) => id)).size;
  if (!flags.yes && !await confirmed(`Empty the history of ${counted(count, "checkpoint")}? A backup is kept. [y/N] `)) {
    printResult(flags, { removed: 0, backups: [] }, () => "The history was left as it is.");
    return 0;
  }
  const now = /* @__PURE__ */ new Date();
  const backups = (await Promise.all(stores.map((store) => store.empty(flags.name, now)))).flatMap(
    (path) => path ?? []
  );
  printResult(
    flags,
    { removed: count, backups },
    () => [`Removed ${counted(count, "checkpoint")}.`, ...backups.map((path) => `Backup: ${logLine(path)}`)].join(
      "\n"
    )
  );
  return 0;
}
async function confirmed(question) {
  if (!process.stdin.isTTY)
    throw new Refusal("reset has no terminal to ask on. Pass --yes to empty the history.");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y(es)?$/i.test((await terminal.question(question).catch(() => "")).trim());
  } finally {
    terminal.close();
  }
}
export {
  reset
};
