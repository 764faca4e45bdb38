// The run's report artifact: all that a person needs to look into a verdict.
import { constants } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { messageOf } from '../base/refusal.js';
import type { History } from '../engine/model/checkpoint.js';
import type { ReportSource } from '../engine/model/results.js';
import type { Settings } from '../engine/model/settings.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { serializeHistory } from '../history/format.js';
import { renderBadge } from '../render/badge.js';
import { renderPage } from '../render/page.js';
import { readPageAssets } from '../render/page/page-assets.js';
import { reportName } from './names.js';
import { notify, shownPath, type WorkflowStep } from './step.js';
import { writeFiles, type Files } from './stores/files.js';

export interface ReportContents {
  verdict: Verdict;
  series: History;
  settings: Settings;
  sources: ReportSource[];
}

/** Returns the artifact's id, if it was uploaded. */
export async function uploadReport(step: WorkflowStep, report: ReportContents): Promise<number | undefined> {
  if (!step.artifacts) return undefined;
  const { verdict, series, settings, sources } = report;
  const folder = join(step.temp, 'report');
  const files: Files = new Map([
    ['verdict.json', Buffer.from(JSON.stringify(verdict))],
    ['history.json', Buffer.from(serializeHistory(series))],
    [
      'index.html',
      Buffer.from(renderPage(series, settings, readPageAssets(), { repositoryUrl: step.remote.url })),
    ],
    ['badge.svg', Buffer.from(renderBadge(series, settings))],
  ]);
  try {
    await writeFiles(folder, files);
    for (const { path } of sources) await copyInto(join(folder, 'reports'), path, step);
    for (const path of await extraFiles(step)) await copyInto(join(folder, 'upload'), path, step);
    return await step.artifacts.upload(reportName(step.inputs.name), folder);
  } catch (error) {
    notify(step, `The report artifact could not be uploaded: ${messageOf(error)}.`);
    return undefined;
  }
}

/** Hidden files go only where a pattern names them, and `.git`, which may hold the token, never does. */
async function extraFiles(step: WorkflowStep): Promise<Set<string>> {
  const patterns = step.inputs.upload.map((pattern) => pattern.replaceAll('\\', '/'));
  const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const paths = new Set<string>();
  for (const pattern of patterns.filter((candidate) => !candidate.startsWith('!'))) {
    const matches = await glob(pattern, { cwd: step.cwd, absolute: true, ignore });
    if (matches.length === 0) notify(step, `The upload pattern ${pattern} matches no file.`);
    for (const path of matches) if (!path.includes('/.git/')) paths.add(resolve(path));
  }
  return paths;
}

async function copyInto(folder: string, path: string, step: WorkflowStep): Promise<void> {
  // An artifact's paths cannot leave it, nor hold what Windows forbids.
  const inside = shownPath(step, path)
    .replace(/^(\.\.\/)+/, '')
    .replace(/[":<>|*?\r\n]/g, '_');
  await mkdir(dirname(join(folder, inside)), { recursive: true });
  await copyFile(path, join(folder, inside), constants.COPYFILE_FICLONE);
}
