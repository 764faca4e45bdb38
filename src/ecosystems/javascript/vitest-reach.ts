/**
 * A reporter module that notes which functions each test file ran, in the file `REACH_FILE`. Vitest hands each
 * file's coverage to its provider before it merges them.
 */
export const VITEST_REACH = String.raw`
import { appendFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ofV8 = ({ url, functions }) => [
  fileURLToPath(url),
  functions.filter(({ ranges }) => ranges[0].count > 0).map(({ functionName }) => functionName.split(/[^\w$]/).pop()),
];

const ofIstanbul = ([path, { statementMap, s, inputSourceMap }]) => {
  const map = inputSourceMap && new SourceMap(inputSourceMap);
  const starts = Object.keys(s).filter((id) => s[id] > 0).map((id) => statementMap[id].start);
  return [path, starts.map(({ line, column }) => (map ? map.findEntry(line - 1, column).originalLine + 1 : line))];
};

export default class {
  onInit(vitest) {
    const provider = vitest.coverageProvider;
    const original = provider?.onAfterSuiteRun;
    if (!original) return;
    provider.onAfterSuiteRun = (meta) => {
      try {
        const { coverage, testFiles, projectName } = meta;
        const { root } = (vitest.projects.find(({ config }) => config.name === projectName) ?? vitest).config;
        const files = coverage.result?.map(ofV8) ?? Object.entries(coverage).map(ofIstanbul);
        const ran = Object.fromEntries(files.map(([path, what]) => [path, [...new Set(what)].filter(Boolean)]));
        // Before 2.1, Vitest does not name the test file, but that is among those which ran.
        for (const file of testFiles ?? Object.keys(ran).filter((path) => /\.(test|spec)\.\w+$/.test(path)))
          appendFileSync(REACH_FILE, JSON.stringify({ test: resolve(root, file), ran }) + '\n');
      } catch {
        // Another version of Vitest may tell less, and then the imports decide.
      }
      return original.call(provider, meta);
    };
  }
}
`;
