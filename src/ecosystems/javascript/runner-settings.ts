import type { RunnerSettings } from '../ecosystem.js';

export const JAVASCRIPT_RUNNER_SETTINGS: RunnerSettings[] = [
  { file: /^((vitest|jest)\.(config|workspace|projects)\b.*|\.mocharc.*)$/ },
  { file: /^vite\.config\./, part: (text) => /\btest\s*:[^]*/.exec(text)?.[0] ?? '' },
  {
    file: /^package\.json$/,
    part: (text) => JSON.stringify(runnerPartOf(text)),
    // The rest of package.json says how the new code is loaded.
    withOldPart(text, old) {
      const [manifest, part] = [manifestOf(text), runnerPartOf(old)];
      return JSON.stringify({ ...manifest, ...part, scripts: { ...manifest.scripts, ...part.scripts } });
    },
  },
];

interface PackageJson {
  scripts?: Record<string, string>;
  jest?: unknown;
  mocha?: unknown;
}

function manifestOf(text: string): PackageJson {
  try {
    return { ...(JSON.parse(text) as PackageJson) };
  } catch {
    return {};
  }
}

function runnerPartOf(text: string): PackageJson {
  const { scripts, jest, mocha } = manifestOf(text);
  const testScripts = Object.entries(scripts ?? {}).filter(([name]) => /^test(:|$)/.test(name));
  return { scripts: Object.fromEntries(testScripts), jest, mocha };
}
