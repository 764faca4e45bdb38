import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  renderVerdictText
} from "./chunk-PZJPLIV7.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";

// src/cli/print-verdict.ts
var AGENT_SHELLS = [
  "AI_AGENT",
  "CLAUDECODE",
  "CODEX_THREAD_ID",
  "CODEX_SANDBOX",
  "CURSOR_AGENT",
  "GEMINI_CLI",
  "COPILOT_CLI"
];
function howToAccept() {
  return AGENT_SHELLS.some((name) => process.env[name]) ? "If the change is right, tell the person why and let them decide." : 'If this is intended: quality-ratchet accept --reason "why"';
}
function printVerdict(flags, verdict) {
  printResult(
    flags,
    verdict,
    (terminal) => renderVerdictText(verdict, { terminal, howToAccept: howToAccept() })
  );
}

export {
  printVerdict
};
