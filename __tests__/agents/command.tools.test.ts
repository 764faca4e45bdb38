import { test } from 'vitest';
import { checkHookCommand } from '../support/agents-command.js';

test("the hook's command works in PowerShell, as Gemini CLI starts it", () =>
  checkHookCommand(['pwsh', '-NoProfile', '-NonInteractive', '-Command']));
