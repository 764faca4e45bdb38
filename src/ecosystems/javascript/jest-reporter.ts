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
