/** A reporter module that writes Jest's own JSON beside itself. When Jest bails, it exits before it writes that. */
export const JEST_REPORTER = String.raw`
module.exports = class {
  onRunComplete(_contexts, { numTotalTestSuites, numTotalTests, testResults }) {
    const files = testResults.map((file) => ({
      name: file.testFilePath,
      status: file.testExecError || file.numFailingTests > 0 ? 'failed' : 'passed',
      message: file.failureMessage ?? '',
      assertionResults: file.testResults.map((test) => ({ ...test, failureDetails: undefined })),
    }));
    const report = { numTotalTestSuites, numTotalTests, testResults: files };
    require('node:fs').writeFileSync(__dirname + '/jest.json', JSON.stringify(report));
  }
};
`;

/** A reporter module that notes beside itself which lines each test file ran. It sees them before Jest merges them. */
export const JEST_REACH = String.raw`
const { appendFileSync } = require('node:fs');
const { SourceMap } = require('node:module');

const linesOf = ({ statementMap, s, inputSourceMap }) => {
  const map = inputSourceMap && new SourceMap(inputSourceMap);
  const starts = Object.keys(s).filter((id) => s[id] > 0).map((id) => statementMap[id].start);
  return [...new Set(starts.map(({ line, column }) => (map ? map.findEntry(line - 1, column).originalLine + 1 : line)))];
};

module.exports = class {
  onTestResult({ path }, { coverage }) {
    if (!coverage) return;
    const ran = Object.fromEntries(Object.entries(coverage).map(([file, each]) => [file, linesOf(each.data ?? each)]));
    appendFileSync(__dirname + '/reach.jsonl', JSON.stringify({ test: path, ran }) + '\n');
  }
};
`;
