// Scratch projects, with real git and the bundled CLI.
import { execFileSync, spawn } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { BUNDLE } from './bundle.js';

export const REPOSITORY = resolve(import.meta.dirname, '../..');
export const CLI = join(BUNDLE, 'dist/cli/index.js');

const INHERITED =
  /^(GITHUB_|ACTIONS_|RUNNER_|INPUT_|GIT_|QUALITY_RATCHET_SANDBOX$|VITEST|CC_|CLAUDE|CODEX_|COPILOT_|CURSOR_|GEMINI_|AI_AGENT$|NODE_V8_COVERAGE$|NODE_EXTRA_CA_CERTS$|CI$|FORCE_COLOR$|NO_COLOR$)/;

/** The environment of a plain terminal: nothing of the CI or the test run that we are in. */
export function cleanEnv(extra = {}) {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !INHERITED.test(key))),
    GIT_CONFIG_GLOBAL: join(import.meta.dirname, 'gitconfig'),
    GIT_CONFIG_NOSYSTEM: '1',
    // Windows has no sandbox, and the scratch projects that run there harm nothing.
    ...(process.platform === 'win32' && { QUALITY_RATCHET_SANDBOX: 'off' }),
    // The tests start the bundles many hundreds of times.
    NODE_COMPILE_CACHE: join(REPOSITORY, 'node_modules/.cache/node'),
    ...extra,
  };
}

const made = [];

/** A new empty folder. Its name has a space, as users' folders do. */
export function scratchFolder(prefix = 'ratchet test-') {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), prefix)));
  made.push(folder);
  return folder;
}

export function removeScratchFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Runs a program to its end: `{ code, stdout, stderr }`. */
export function run(program, args, { cwd, env, input = '' } = {}) {
  return new Promise((done, fail) => {
    const child = spawn(program, args, { cwd, env: cleanEnv(env) });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
    }
    child.on('error', fail).on('close', (code) => done({ code, ...output }));
    child.stdin.on('error', () => {}).end(input);
  });
}

export class Project {
  constructor(files = {}, root = scratchFolder()) {
    this.root = root;
    this.write(files);
  }

  /** A git repository on `main` with `files` as its first commit. */
  static inGit(files = {}) {
    const project = new Project(files);
    project.git('init', '--quiet');
    project.commit();
    return project;
  }

  path(name) {
    return join(this.root, name);
  }

  /** Path -> text, bytes, an object to write as JSON, or `null` to delete. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      if (content === null) {
        rmSync(this.path(name), { recursive: true, force: true });
        continue;
      }
      mkdirSync(dirname(this.path(name)), { recursive: true });
      const raw = typeof content === 'string' || content instanceof Uint8Array;
      writeFileSync(this.path(name), raw ? content : `${JSON.stringify(content, null, 2)}\n`);
    }
    return this;
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** Lends it this repository's packages, such as Vitest. */
  linkPackages() {
    symlinkSync(join(REPOSITORY, 'node_modules'), this.path('node_modules'), 'junction');
    return this;
  }

  git(...args) {
    return execFileSync('git', args, {
      cwd: this.root,
      env: cleanEnv(),
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  /** Commits everything and returns the commit's id. */
  commit(files = {}, message = 'Change') {
    this.write(files).git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  cli(args, options = {}) {
    return run(process.execPath, [CLI, ...args], { cwd: this.root, ...options });
  }

  /** Runs the CLI with `--json`; `json` is what it printed. */
  async json([command, ...args], options) {
    const result = await this.cli([command, '--json', ...args], options);
    return { ...result, json: JSON.parse(result.stdout) };
  }
}
