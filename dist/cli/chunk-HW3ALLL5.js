import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/cli/output.ts
function exitCodeOf({ status }) {
  return status === "degraded" ? 1 : status === "unjudged" ? 2 : 0;
}
function humanStream(flags) {
  return flags.json ? process.stderr : process.stdout;
}
function printResult(flags, result, render) {
  const terminal = process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(`${flags.json ? JSON.stringify(result, null, 2) : render(terminal)}
`);
}

export {
  exitCodeOf,
  humanStream,
  printResult
};
