// Real tools' reports, and small ones written on the spot.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readReports } from '../../src/reports/read.js';
import { Project, REPOSITORY } from './project.js';

export const SAMPLES = join(REPOSITORY, '__tests__/fixtures/reports');

/** Each as `format/name`. */
export const sampleNames = readdirSync(SAMPLES).flatMap((folder) =>
  readdirSync(join(SAMPLES, folder)).map((name) => `${folder}/${name}`),
);

export function readIn(project, files, cwd = '.') {
  return readReports(
    files.map((file) => project.path(file)),
    { root: project.root, cwd: project.path(cwd) },
  );
}

/** Reads samples from outside `project`, as if they had been downloaded. */
export function readSamples(names, project = new Project()) {
  return readReports(
    names.map((name) => join(SAMPLES, name)),
    { root: project.root, cwd: project.root },
  );
}

export function readText(...reports) {
  const files = Object.fromEntries(reports.map((report, index) => [`report-${index}`, report]));
  return readIn(new Project(files), Object.keys(files));
}

/** One line a test: outcome, suite and name. */
export const listed = ({ tests }) =>
  tests.map(({ outcome, suite, name }) => `${outcome} ${suite} | ${name}`.trim());

/** `hits` has a digit a line, from line 1. */
export const lcov = (path, hits) =>
  `SF:${path}\n${[...hits].map((count, index) => `DA:${index + 1},${count}\n`).join('')}end_of_record\n`;

export const junit = (classname, ...names) =>
  `<testsuites><testsuite name="${classname}">${names.map((name) => `<testcase classname="${classname}" name="${name}"/>`).join('')}</testsuite></testsuites>`;
