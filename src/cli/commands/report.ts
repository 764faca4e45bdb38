import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { messageOf, Refusal } from '../../base/refusal.js';
import { webUrlOf } from '../../git/remote.js';
import { renderBadge } from '../../render/badge.js';
import { renderPage } from '../../render/page.js';
import { readPageAssets } from '../../render/page/page-assets.js';
import { logLine } from '../../render/plain.js';
import { renderTrendMarkdown } from '../../render/trend/markdown.js';
import { firstStep } from '../../render/trend/words.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';
import { readForReport } from '../read-for-report.js';

export interface ReportFlags extends CommonFlags {
  html?: string;
  badge?: string;
  since?: string;
}

export async function report(flags: ReportFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags);
  const { settings } = workspace.config;
  const { series, ...known } = await readForReport(workspace);
  const since =
    flags.since === undefined || series.checkpoints.length === 0
      ? undefined
      : await (await import('../../past/since.js')).changesSince(workspace, flags.since);
  const repositoryUrl = (workspace.repository && (await webUrlOf(workspace.root))) ?? undefined;
  const extras = { ...known, since, repositoryUrl };
  const [html, badge] = [flags.html, flags.badge].map((file) => (file === undefined ? null : resolve(file)));

  const taken = new Map([
    [workspace.shared.path, 'the history'],
    [workspace.configPath, 'the configuration'],
  ]);
  const outputs = [
    { flag: '--html', path: html, render: () => renderPage(series, settings, readPageAssets(), extras) },
    { flag: '--badge', path: badge, render: () => renderBadge(series, settings) },
  ].flatMap(({ flag, path, render }) => {
    if (!path) return [];
    const owner = taken.get(path);
    if (owner) throw new Refusal(`${flag} would overwrite ${owner}, ${path}. Name another file.`);
    taken.set(path, `the file of ${flag}`);
    return { flag, path, text: render() };
  });
  for (const { flag, path, text } of outputs) await write(flag, path, text);

  const markdown = renderTrendMarkdown(series, settings, extras);
  const { names } = known;
  const result = {
    name: workspace.name,
    checkpoints: series.checkpoints.length,
    markdown,
    html,
    badge,
    since,
    names,
  };
  const written = outputs.map(({ path }) => `Wrote ${path}`);
  const said = names ? [...written, `It shows no checkpoint. ${firstStep(known)}`] : written;
  printResult(flags, result, () =>
    written.length > 0 ? said.map((line) => logLine(line)).join('\n') : markdown,
  );
  return 0;
}

async function write(flag: string, path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, `${text}\n`);
  } catch (error) {
    throw new Refusal(
      `${flag} could not write ${path} (${messageOf(error)}). Name a file that can be written.`,
    );
  }
}
