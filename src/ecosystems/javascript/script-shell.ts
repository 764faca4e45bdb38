// Runs a line as the package manager runs a script: in its shell, and with its variables.
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import which from 'which';
import { readText } from '../../base/read-text.js';
import type { Launch, Supervision } from '../../processes/launch.js';
import { quote } from '../../processes/quote.js';
import type { Variables } from '../ecosystem.js';
import { printedBy } from '../printed-by.js';
import { foldersUpFrom } from '../project-folders.js';
import type { RunRequest } from '../runner.js';
import { tableOf } from '../workspace.js';
import { binFolders, NO_DOWNLOADS, type Package, type PackageManager } from './package.js';

interface ScriptShell {
  runsPreAndPost: boolean;
  launch(line: string): Launch;
}

/** What a package manager says of the way in which it runs scripts. */
interface ScriptSettings {
  variables: Variables;
  shell?: string;
  emulatesShell?: boolean;
  runsPreAndPost?: boolean;
}

/** The settings that change how a script runs, in the spelling of any file or variable. */
const SETTING =
  /node.?(options|version)|script.?shell|shell.?emulator|(ignore|post).?scripts|node.?linker\W+pnp/i;
const MANAGERS_VARIABLE = /(?:\$\{?|%|env\.)(npm_\w+)/g;

const PRINT_VARIABLES = ['node', '-p', 'JSON.stringify(process.env)'];
const ASK_FOR_VARIABLES: Record<PackageManager, string[]> = {
  npm: ['exec', '--call', PRINT_VARIABLES.map(quote).join(' ')],
  pnpm: ['exec', ...PRINT_VARIABLES],
  yarn: ['--silent', 'exec', '--', ...PRINT_VARIABLES],
  bun: ['run', ...PRINT_VARIABLES],
};
/** These tell of the question itself. With `npm_config_call`, every `npx` in the script would fail. */
const OF_THE_QUESTION = /^(npm_config_(call|argv)|npm_command|npm_lifecycle_\w+|YARN_SILENT|SHLVL|_)$/;

/** The many short runs of the probes ask only once. */
const answers = new Map<string, ScriptSettings>();

export async function scriptShellOf(
  project: Package,
  script: string,
  { supervision, folder }: Pick<RunRequest, 'supervision' | 'folder'>,
): Promise<ScriptShell> {
  // A line that is no script has a blank name.
  const forAll = { ...NO_DOWNLOADS, npm_lifecycle_event: script.trim() || 'test' };
  // Yarn has a shell of its own, with other globs, and programs that exist only while it runs.
  if (project.hasModernYarn)
    return {
      runsPreAndPost: false,
      launch: (line) => ({ program: 'yarn', args: ['exec', line], env: forAll }),
    };

  const own: Variables = {
    ...forAll,
    ...project.variables,
    INIT_CWD: project.folder,
    npm_lifecycle_script: project.scripts[script] ?? '',
  };
  const settings = await settingsOf(project, own, supervision);
  const env = { ...settings?.variables, ...own };
  // Bun prefers bash to sh.
  const shell = settings?.shell ?? (project.manager === 'bun' ? bashIn(supervision.env) : undefined);
  return {
    runsPreAndPost: settings?.runsPreAndPost ?? !project.skipsPreAndPost,
    launch(line) {
      if (settings?.emulatesShell) return inPnpmShell(project, line, folder, env);
      const command = shell ? { program: shell, args: ['-c', line] } : { program: line };
      // The manager's own PATH has these folders already.
      return { ...command, env, path: 'PATH' in env ? undefined : binFolders(project.folder) };
    },
  };
}

function bashIn({ PATH: path }: NodeJS.ProcessEnv): string | undefined {
  return process.platform === 'win32'
    ? undefined
    : (which.sync('bash', { path, nothrow: true }) ?? undefined);
}

/** pnpm emulates a shell only for a script, so the line becomes that of a package in `folder`. */
function inPnpmShell(project: Package, line: string, folder: string, env: Variables): Launch {
  const standIn = join(folder, 'script');
  const name = env.npm_lifecycle_event ?? '';
  const scripts = { [name]: `cd ${quote(project.folder)} && ${line}` };
  const manifest = {
    ...tableOf(JSON.parse(readText(join(project.folder, 'package.json')) ?? '{}')),
    scripts,
  };
  mkdirSync(standIn, { recursive: true });
  writeFileSync(join(standIn, 'package.json'), JSON.stringify(manifest));
  const args = ['--dir', standIn, '--config.shell-emulator=true', 'run', name];
  return { program: 'pnpm', args, env, path: binFolders(project.folder) };
}

/** Starting the manager takes longer than many a test, so it is asked only where something sets it up. */
async function settingsOf(
  project: Package,
  own: Variables,
  supervision: Supervision,
): Promise<ScriptSettings | undefined> {
  const { env } = supervision;
  const written = [
    ...settingsFiles(project, env).map((path) => readText(path) ?? ''),
    ...Object.keys(env).filter((name) => /^(p?npm_config|yarn)_/i.test(name)),
  ];
  const used = [...Object.values(project.scripts).join('\n').matchAll(MANAGERS_VARIABLE)];
  if (!written.some((text) => SETTING.test(text)) && used.every(([, name = '']) => name in own))
    return undefined;
  const key = JSON.stringify([project.folder, project.manager, project.variables, written, env]);
  const settings = answers.get(key) ?? (await askManager(project, supervision));
  if (settings) answers.set(key, settings);
  return settings;
}

function settingsFiles({ folder }: Package, env: NodeJS.ProcessEnv): string[] {
  const ofPnpm = [
    join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'pnpm'),
    join(homedir(), 'Library/Preferences/pnpm'),
    join(homedir(), 'AppData/Local/pnpm/config'),
  ];
  return [
    ...[...foldersUpFrom(folder), homedir()].flatMap((above) =>
      ['.npmrc', '.yarnrc', 'pnpm-workspace.yaml'].map((name) => join(above, name)),
    ),
    ...ofPnpm.flatMap((config) => [join(config, 'rc'), join(config, 'config.yaml')]),
    ...Object.entries(env).flatMap(([name, path = '']) =>
      /^npm_config_(user|global)config$/i.test(name) ? path : [],
    ),
    join(dirname(process.execPath), '../etc/npmrc'),
  ];
}

/** `undefined` if the manager is not installed, or does not answer. */
async function askManager(
  { manager }: Package,
  supervision: Supervision,
): Promise<ScriptSettings | undefined> {
  const tableFrom = async (args: string[]): Promise<Record<string, unknown> | undefined> => {
    const answer = await printedBy({ program: manager, args, env: NO_DOWNLOADS }, supervision);
    // A module that `node-options` loads may print first.
    const [json = ''] = answer?.stdout.match(/^\{(".*\}$|$[^]*?^\})/gm)?.slice(-1) ?? [];
    try {
      return tableOf(JSON.parse(json));
    } catch {
      return undefined;
    }
  };
  const all = await tableFrom(ASK_FOR_VARIABLES[manager]);
  if (!all) return undefined;
  const added = Object.entries(all).filter(
    ([name, value]) => value !== supervision.env[name] && !OF_THE_QUESTION.test(name),
  );
  const variables = Object.fromEntries(added.map(([name, value]) => [name, String(value)]));
  if (manager !== 'pnpm') {
    const isIgnoring = manager === 'npm' && settingIn(all, 'ignore_scripts') === 'true';
    return { variables, shell: shellIn(settingIn(all, 'script_shell')), runsPreAndPost: !isIgnoring };
  }

  // `pnpm exec` does not pass on its settings, as `pnpm run` does.
  const listed = Object.entries((await tableFrom(['config', 'list', '--json'])) ?? {});
  for (const [name, value] of listed)
    if (
      /^[a-z][\w-]*$/i.test(name) &&
      (typeof value === 'string' || typeof value === 'boolean' || typeof value === 'number')
    )
      variables[`npm_config_${name.replace(/-|(?=[A-Z])/g, '_').toLowerCase()}`] = String(value);
  const prePost = variables.npm_config_enable_pre_post_scripts;
  return {
    variables,
    shell: shellIn(variables.npm_config_script_shell),
    emulatesShell: variables.npm_config_shell_emulator === 'true',
    runsPreAndPost: prePost === undefined ? undefined : prePost === 'true',
  };
}

/** A variable that the user set may be in capitals. */
function settingIn(variables: Record<string, unknown>, name: string): unknown {
  return variables[`npm_config_${name}`] ?? variables[`NPM_CONFIG_${name.toUpperCase()}`];
}

/** cmd.exe is the default where there is one, and takes no `-c`. */
function shellIn(setting: unknown): string | undefined {
  return typeof setting === 'string' && !/^$|\bcmd(\.exe)?$/i.test(setting) ? setting : undefined;
}
