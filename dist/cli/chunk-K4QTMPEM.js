import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/lint/report.ts
function findingsOf(reports = []) {
  return reports.flatMap(({ findings }) => findings);
}
function lintTotal(reports = []) {
  if (reports.length === 0 || reports.some(({ failure }) => failure)) return null;
  return reports.reduce((sum, { findings }) => sum + findings.length, 0);
}

export {
  findingsOf,
  lintTotal
};
