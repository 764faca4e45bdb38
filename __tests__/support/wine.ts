// Windows's own build of Node, under Wine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, installed } from './installed.js';
import { cleanEnv, Project } from './project.js';

const PREFIX = join(CACHE, 'wine');

export const onWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;

async function wine(args, cwd?) {
  const env = cleanEnv({
    WINEPREFIX: PREFIX,
    WINEPATH: onWindows(installed('windows-node-20.20.0')),
    WINEDEBUG: '-all',
    // Wine then offers to download neither Mono nor Gecko, and adds nothing to the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    NODE_COMPILE_CACHE: undefined,
    npm_config_update_notifier: 'false',
  });
  // Node under Wine cannot write to a pipe of Linux.
  const output = new Project();
  const files = ['stdout', 'stderr'].map((name) => openSync(output.path(name), 'w'));
  const [code] = await once(spawn('wine', args, { cwd, env, stdio: ['ignore', ...files] }), 'exit');
  files.forEach((file) => closeSync(file));
  return { code, stdout: output.read('stdout'), stderr: output.read('stderr') };
}

export async function prepareWine() {
  if (existsSync(join(PREFIX, '.complete'))) return;
  const { code, stderr } = await wine(['winecfg', '-v', 'win10']);
  if (code !== 0) throw new Error(stderr);
  writeFileSync(join(PREFIX, '.complete'), '');
}

/** Runs a script with `Path` spelled as on Windows, and a temporary folder that has a space, as a user's name can. */
export function windowsNode(script, args, cwd) {
  const machine = new Project({
    'machine.cjs': `const { PATH } = process.env;
      delete process.env.PATH;
      Object.assign(process.env, { Path: PATH, TEMP: __dirname, TMP: __dirname });`,
  });
  return wine(['node', '--require', onWindows(machine.path('machine.cjs')), onWindows(script), ...args], cwd);
}
