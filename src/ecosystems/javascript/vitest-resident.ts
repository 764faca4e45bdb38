/**
 * A reporter module that keeps Vitest 4 loaded, as `processes/resident.ts` expects. Each test file still gets a new
 * worker and newly transformed code. It lets Vitest exit where anything of the project's would last from run to run.
 */
export const VITEST_RESIDENT = String.raw`
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

let orders = process.env.QUALITY_RATCHET_ORDERS;
delete process.env.QUALITY_RATCHET_ORDERS;

const startsAfresh = ({ config, vite }) =>
  config.isolate !== false &&
  !config.browser?.enabled &&
  !config.experimental?.fsModuleCache &&
  config.globalSetup.length === 0 &&
  vite.config.configFileDependencies.every((file) => /\.config\.\w+$|node_modules/.test(file));

async function serve(vitest, path) {
  const projects = [vitest.getRootProject(), ...vitest.projects];
  for (;;) {
    // The temporary folder is emptied between runs, and Vitest makes its own folders there only once.
    const folders = projects.flatMap(({ tmpDir }) =>
      existsSync(tmpDir) ? readdirSync(tmpDir, { withFileTypes: true }).filter((each) => each.isDirectory()).map(({ name }) => join(tmpDir, name)) : [],
    );
    process.stdout.write(path + ' ' + (process.exitCode ?? 0) + '\n');
    while (!existsSync(path)) await setTimeout(5);
    const { files, bail, report } = JSON.parse(readFileSync(path, 'utf8')) ?? process.exit(0);
    rmSync(path);
    for (const folder of folders) mkdirSync(folder, { recursive: true });
    for (const project of projects) {
      project.config.bail = bail;
      project.testFilesList = null;
      for (const { moduleGraph } of Object.values(project.vite.environments)) moduleGraph.invalidateAll();
    }
    Object.assign(vitest.config, { bail, outputFile: { json: report } });
    vitest.clearSpecificationsCache();
    vitest.state.filesMap.clear();
    process.exitCode = 0;
    await vitest.start(files).catch((error) => {
      if (error.code !== 'VITEST_FILES_NOT_FOUND') throw error;
      process.exitCode = 0;
    });
  }
}

export default class {
  onInit(vitest) {
    const path = orders;
    orders = undefined;
    if (!path || !vitest.version?.startsWith('4.') || ![vitest.getRootProject(), ...vitest.projects].every(startsAfresh)) return;
    vitest.close = () => serve(vitest, path);
  }
}
`;
