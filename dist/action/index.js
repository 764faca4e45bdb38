import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CACHE_FOLDER,
  openStep
} from "./chunk-6T35RK6R.js";
import {
  logLine
} from "./chunk-JRCDJPSB.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-T3DPLU5J.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  debug,
  error
} from "./chunk-OFMECGMS.js";
import "./chunk-XQSYS32M.js";
import "./chunk-MPGQAS6X.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-YGV5AAJG.js";
import "./chunk-JR4AIPRQ.js";
import "./chunk-EXWYAK54.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/action/main.ts
import { rm } from "node:fs/promises";
import { join } from "node:path";
var COMMANDS = {
  record: async () => (await import("./judge-N4WR2THC.js")).judgeCommand,
  check: async () => (await import("./judge-N4WR2THC.js")).judgeCommand,
  stats: async () => (await import("./stats-UF2HHCOM.js")).statsCommand,
  accept: async () => (await import("./mark-TUYTUCLS.js")).acceptCommand,
  reset: async () => (await import("./mark-TUYTUCLS.js")).resetCommand,
  backfill: async () => (await import("./backfill-WZ2EG7WA.js")).backfillCommand,
  comment: async () => (await import("./comment-KUQN4VW6.js")).commentCommand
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
