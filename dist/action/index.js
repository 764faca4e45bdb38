import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CACHE_FOLDER,
  openStep
} from "./chunk-4W5IN35B.js";
import {
  logLine
} from "./chunk-IZ6ZQBNR.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-IUAPAPBJ.js";
import "./chunk-B76T56ZU.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  debug,
  error
} from "./chunk-OFMECGMS.js";
import "./chunk-OVRNMJZG.js";

// src/action/main.ts
import { rm } from "node:fs/promises";
import { join } from "node:path";
var COMMANDS = {
  record: async () => (await import("./judge-4Y2DXH43.js")).judgeCommand,
  check: async () => (await import("./judge-4Y2DXH43.js")).judgeCommand,
  stats: async () => (await import("./stats-Y2ZSZTBI.js")).statsCommand,
  accept: async () => (await import("./mark-GAUCOLMG.js")).acceptCommand,
  reset: async () => (await import("./mark-GAUCOLMG.js")).resetCommand,
  backfill: async () => (await import("./backfill-76RQTJNC.js")).backfillCommand,
  comment: async () => (await import("./comment-Y6RWD6U3.js")).commentCommand
};
async function main() {
  let step;
  try {
    step = await openStep();
    const command = await COMMANDS[step.inputs.command]();
    await command(step);
    return 0;
  } catch (error2) {
    error(logLine(messageOf(error2)));
    if (error2 instanceof Error && !(error2 instanceof Refusal)) debug(logLine(error2.stack ?? ""));
    return 1;
  } finally {
    if (step) await rm(join(step.workspace, CACHE_FOLDER), { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/action/index.ts
var exitCode = await main();
process.stdout.write("", () => process.exit(exitCode));
