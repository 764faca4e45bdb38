import type { Verdict } from '../engine/verdict/verdict.js';
import { renderVerdictText } from '../render/verdict-text.js';
import { printResult, type CommonFlags } from './output.js';

// Coding agents set these in the shells that they run. Accepting is a person's decision.
const AGENT_SHELLS = [
  'AI_AGENT',
  'CLAUDECODE',
  'CODEX_THREAD_ID',
  'CODEX_SANDBOX',
  'CURSOR_AGENT',
  'GEMINI_CLI',
  'COPILOT_CLI',
];

export function howToAccept(): string {
  return AGENT_SHELLS.some((name) => process.env[name])
    ? 'If the change is right, tell the person why and let them decide.'
    : 'If this is intended: quality-ratchet accept --reason "why"';
}

export function printVerdict(flags: CommonFlags, verdict: Verdict): void {
  printResult(flags, verdict, (terminal) =>
    renderVerdictText(verdict, { terminal, howToAccept: howToAccept() }),
  );
}
