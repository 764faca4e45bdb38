import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  snapshotTree
} from "./chunk-DZYVXVAI.js";
import {
  findRepository
} from "./chunk-TQNAQ4U3.js";
import {
  INSTALL_FOLDERS
} from "./chunk-AHIOAPCW.js";
import {
  foldersUpFrom
} from "./chunk-DC6QNFEF.js";
import {
  Interruption,
  cleanUpIfKilled,
  launch,
  withJanitor
} from "./chunk-EYS7HJCE.js";
import {
  git,
  gitPaths,
  tryGit
} from "./chunk-OPG7CT5P.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/scratch/copy.ts
import { existsSync as existsSync4, lstatSync as lstatSync2, mkdirSync as mkdirSync3, readFileSync as readFileSync2, realpathSync, rmSync, writeFileSync as writeFileSync2 } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename as basename2, dirname as dirname2, join as join5, relative as relative3 } from "node:path";

// src/git/second-checkout.ts
import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
var SETTINGS = ["sparseCheckout", "splitIndex", "fsmonitor", "untrackedCache"].flatMap((name) => [
  "-c",
  `core.${name}=false`
]);
var SecondCheckout = class {
  constructor(repository, folder) {
    this.repository = repository;
    this.folder = folder;
    this.gitDir = join(folder, ".git");
    this.env = { GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(this.gitDir, "index") };
  }
  repository;
  folder;
  gitDir;
  env;
  /** `kept` are untracked paths that stay when it moves. */
  async create(kept) {
    const { root, commonDir } = this.repository;
    const [format, tags] = await Promise.all([
      git(root, ["rev-parse", "--show-object-format"]),
      tryGit(root, ["show-ref", "--tags"])
    ]);
    for (const name of ["objects/info", "refs", "info"])
      await mkdir(join(this.gitDir, name), { recursive: true });
    const files = {
      HEAD: "ref: refs/heads/main\n",
      config: format === "sha1" ? "" : `[core]
repositoryformatversion = 1
[extensions]
objectformat = ${format}
`,
      "objects/info/alternates": `${join(commonDir, "objects")}
`,
      "packed-refs": tags ? `${tags}
` : "",
      "info/exclude": kept.map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&")}
`).join("")
    };
    for (const [name, text] of Object.entries(files)) await writeFile(join(this.gitDir, name), text);
    if (existsSync(join(commonDir, "shallow")))
      await copyFile(join(commonDir, "shallow"), join(this.gitDir, "shallow"));
  }
  /** Writes only the files that differ, and removes what earlier runs left unless git ignores it. */
  async moveTo(revision) {
    const { root, gitDir, commit: head } = this.repository;
    const input = `${revision}^{commit}
${revision}^{tree}
`;
    const [commit, tree] = (await git(root, ["cat-file", "--batch-check=%(objectname)"], { input })).split("\n").map((line) => line.includes(" ") ? void 0 : line);
    if (!tree) throw new Refusal(`This clone does not have ${revision}. Fetch it.`);
    const isFirst = !existsSync(join(this.gitDir, "index"));
    await git(this.folder, [...SETTINGS, "read-tree", "--reset", "-u", "--no-recurse-submodules", tree], {
      env: { ...this.env, GIT_DIR: gitDir }
    });
    const shown = commit ?? head;
    if (shown) await writeFile(join(this.gitDir, "HEAD"), `${shown}
`);
    if (isFirst) return;
    await git(this.folder, [...SETTINGS, "clean", "-dfq", "--exclude=node_modules", "--exclude=.venv"], {
      env: { ...this.env, GIT_DIR: this.gitDir }
    });
  }
};
async function submodulePaths(root) {
  if (!existsSync(join(root, ".gitmodules"))) return [];
  const entries = await gitPaths(root, ["ls-files", "-z", "--stage"]);
  return entries.flatMap((entry) => /^160000 .*?\t(.*)$/s.exec(entry)?.[1] ?? []);
}
async function pathsOutsideGit(root, installFolders) {
  const excludes = installFolders.map((name) => `--exclude=${name}`);
  const flags = ["--others", "--ignored", "--directory", "--exclude-standard", ...excludes];
  const paths = await gitPaths(root, ["ls-files", "-z", ...flags]);
  return paths.filter((path, index) => !(path.endsWith("/") && paths[index + 1]?.startsWith(path))).map((path) => path.replace(/\/$/, ""));
}

// src/measuring/scratch/dependencies.ts
import { existsSync as existsSync2, readdirSync, readFileSync } from "node:fs";
import { delimiter, join as join2, relative } from "node:path";
var LISTS = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|(yarn|uv|poetry|pdm|Pipfile|Gemfile|composer|Cargo)\.lock|go\.sum|.*requirements.*\.txt)$/;
var NEED_NO_INSTALL = /(go\.sum|Cargo\.lock)$/;
var PYTHON_PROJECT = /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/;
var MANIFESTS = {
  "package.json": /"\w*[dD]ependencies"\s*:\s*\{[^}]*\}/g,
  "pyproject.toml": /^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm,
  "setup.py": /\w+_requires?\s*=[^]*?[\]}],?$/gm
};
function readDependencyLists({ root, dir }) {
  const lists = /* @__PURE__ */ new Map();
  for (const folder of foldersUpFrom(dir).filter((path) => existsSync2(path))) {
    for (const name of readdirSync(folder)) {
      const [path, part] = [join2(folder, name), MANIFESTS[name]];
      if (!(part instanceof RegExp || LISTS.test(name)) || !existsSync2(path)) continue;
      const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
      lists.set(relative(root, path), part ? (text.match(part) ?? []).join() : text);
    }
  }
  return lists;
}
function differingLists(first, second) {
  const paths = /* @__PURE__ */ new Set([...first.keys(), ...second.keys()]);
  return [...paths].filter((path) => (first.get(path) ?? "") !== (second.get(path) ?? ""));
}
function noticesOfTodaysDependencies(differing) {
  const lists = differing.filter((path) => !NEED_NO_INSTALL.test(path));
  if (lists.length === 0) return [];
  return [
    `An earlier commit was measured with today's dependencies, though it asks for others in ${lists.join(", ")}. To install its own, give a command such as \`npm ci\` as "setup" in .quality-ratchet.json.`
  ];
}
async function ownPythonEnvironment({ dir }, original, supervision) {
  if (!readdirSync(dir).some((name) => PYTHON_PROJECT.test(name))) return {};
  const [programs, python] = process.platform === "win32" ? ["Scripts", "python.exe"] : ["bin", "python3"];
  const usersOwn = foldersUpFrom(original.dir).flatMap((folder) => [".venv", "venv"].map((name) => join2(folder, name, programs, python))).find((path) => existsSync2(path));
  const environment = join2(dir, ".venv");
  await launch({ program: usersOwn ?? python, args: ["-m", "venv", environment] }, supervision).catch(
    (error) => {
      if (error instanceof Interruption) throw error;
    }
  );
  return {
    VIRTUAL_ENV: environment,
    UV_PROJECT_ENVIRONMENT: environment,
    PIP_REQUIRE_VIRTUALENV: "1",
    PATH: [join2(environment, programs), supervision.env?.PATH].join(delimiter)
  };
}
async function runSetup(command, supervision) {
  const { exitCode, tail } = await launch({ program: command }, supervision);
  if (exitCode === 0) return;
  const lastLine = tail.split("\n").at(-1)?.trim().slice(0, 300);
  throw new Refusal(
    `The setup command \`${command}\` failed in a scratch copy${lastLine ? `: ${lastLine}` : "."}`
  );
}

// src/measuring/scratch/environment.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter as delimiter2, join as join3 } from "node:path";
var SITE_CUSTOMIZE = `
import os, sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location

def in_copy(path):
    real = os.path.realpath(path)
    def within(folder):
        return (real + os.sep).startswith(os.path.realpath(folder) + os.sep)
    installed = "site-packages" in real.split(os.sep) or within(os.path.dirname(os.__file__))
    if installed or within(os.path.dirname(COPY)) or not within(ORIGINAL):
        return path
    return COPY + real[len(ORIGINAL):]

class Redirect:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if not spec or not spec.has_location or in_copy(spec.origin) == spec.origin:
            return spec
        origin = in_copy(spec.origin)
        return spec_from_file_location(name, origin) if os.path.exists(origin) else None

def is_editable_hook(finder):
    return "editable" in getattr(finder, "__module__", "")

sys.path[:] = [in_copy(entry) if os.path.isabs(entry) else entry for entry in sys.path]
sys.meta_path[:] = [Redirect(finder) if is_editable_hook(finder) else finder for finder in sys.meta_path]

hidden = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != os.path.dirname(__file__)])
if hidden:
    hidden.loader.exec_module(module_from_spec(hidden))
`;
function environmentFor(folder, { original, copy }, { PYTHONPATH }) {
  const [python, temporary] = [join3(folder, ".python"), join3(folder, ".tmp")];
  for (const made of [python, temporary]) mkdirSync(made);
  const roots = `ORIGINAL, COPY = ${JSON.stringify(original)}, ${JSON.stringify(copy)}`;
  writeFileSync(join3(python, "sitecustomize.py"), roots + SITE_CUSTOMIZE);
  return {
    PYTHONPATH: [python, PYTHONPATH].filter(Boolean).join(delimiter2),
    // Bytecode would be written into a linked environment, and could outlive a mutant of the same size and second.
    PYTHONDONTWRITEBYTECODE: "1",
    TMPDIR: temporary,
    TEMP: temporary,
    // These would install the copy into the user's environment before they run anything.
    UV_NO_SYNC: "1",
    pnpm_config_verify_deps_before_run: "false"
  };
}

// src/measuring/scratch/outside-git.ts
import {
  constants,
  cpSync,
  existsSync as existsSync3,
  lstatSync,
  mkdirSync as mkdirSync2,
  readdirSync as readdirSync2,
  readlinkSync,
  statSync,
  symlinkSync
} from "node:fs";
import { basename, dirname, isAbsolute, join as join4, relative as relative2, resolve, sep } from "node:path";
var CACHES = /^(\.git|__pycache__|\.(\w+[_-])?cache|\.vite(st|-temp)?|\.tmp|\.tox|\.nox|\.hypothesis|\.turbo|\.next|\.gradle|\.nyc_output|\.stryker-tmp|htmlcov|lcov-report)$/;
var DEPENDENCIES = /^(bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn)$/;
var MOST_BYTES = 200 * 2 ** 20;
var MOST_FILES = 1e4;
function bringAlong(paths, roots) {
  const brought = { linked: [], tooLarge: [] };
  for (const path of paths) {
    const found = contentsOf(join4(roots.original, path));
    if (!found) brought.tooLarge.push(path);
    for (const [source, kind] of found ?? []) {
      const target = inCopy(source, roots);
      mkdirSync2(dirname(target), { recursive: true });
      if (kind === "file")
        cpSync(source, target, { preserveTimestamps: true, mode: constants.COPYFILE_FICLONE });
      else if (kind === "folder") mkdirSync2(target, { recursive: true });
      else if (basename(source) === "node_modules") linkPackages(source, target, roots);
      else link(source, target, roots);
      if (kind === "dependencies") brought.linked.push(target);
    }
  }
  return brought;
}
function contentsOf(top) {
  const contents = /* @__PURE__ */ new Map();
  const waiting = [top];
  let bytes = 0;
  for (const path of waiting) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || CACHES.test(basename(path))) continue;
    if (stats.isFile()) {
      contents.set(path, "file");
      bytes += stats.size;
    } else if (holdsDependencies(path)) contents.set(path, "dependencies");
    else if (stats.isSymbolicLink()) contents.set(path, "link");
    else if (stats.isDirectory() && !existsSync3(join4(path, "CACHEDIR.TAG"))) {
      contents.set(path, "folder");
      for (const name of readdirSync2(path)) waiting.push(join4(path, name));
    }
    if (bytes > MOST_BYTES || waiting.length > MOST_FILES) return null;
  }
  return contents;
}
function holdsDependencies(folder) {
  const name = basename(folder);
  if (name === "node_modules" || DEPENDENCIES.test(name)) return existsSync3(folder);
  return ["pyvenv.cfg", "conda-meta"].some((marker) => existsSync3(join4(folder, marker)));
}
function linkPackages(source, target, roots) {
  mkdirSync2(target);
  for (const name of readdirSync2(source)) {
    const [from, to] = [join4(source, name), join4(target, name)];
    if (CACHES.test(name)) continue;
    const isGroup = name.startsWith("@") || name === ".bin";
    if (isGroup && statSync(from, { throwIfNoEntry: false })?.isDirectory()) linkPackages(from, to, roots);
    else if (lstatSync(from).isFile()) cpSync(from, to, { preserveTimestamps: true });
    else link(from, to, roots);
  }
}
function link(source, target, roots) {
  const leadsTo = lstatSync(source).isSymbolicLink() && resolve(dirname(source), readlinkSync(source));
  symlinkSync(
    leadsTo && isWithin(roots.original, leadsTo) ? inCopy(leadsTo, roots) : source,
    target,
    "junction"
  );
}
function linkPackagesAbove(roots) {
  for (let folder = roots.original; folder !== dirname(folder); ) {
    const source = join4(folder = dirname(folder), "node_modules");
    if (existsSync3(source)) return linkPackages(source, join4(dirname(roots.copy), "node_modules"), roots);
  }
}
function inCopy(path, { original, copy }) {
  return join4(copy, relative2(original, path));
}
function isWithin(folder, path) {
  const way = relative2(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

// src/measuring/scratch/copy.ts
async function withCopy(site, use, options = {}) {
  const repository = await findRepository(site.root);
  if (!repository) throw new Refusal(`${site.dir} is not in a git repository. Run \`git init\` first.`);
  return withJanitor(async () => {
    const folder = await mkdtemp(join5(realpathSync.native(tmpdir()), "quality-ratchet-"));
    const release = cleanUpIfKilled({ folder });
    try {
      const copy = new Copy(site, repository, folder, options);
      await copy.fill(site.revision ?? await snapshotTree(site.root, { skipLarge: true }));
      copy.lay(site.overlay ?? {});
      return await use(copy);
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 }).then(release, () => void 0);
    }
  });
}
var Copy = class {
  constructor(source, repository, folder, options) {
    this.source = source;
    this.options = options;
    this.original = source.root;
    this.root = join5(folder, basename2(source.root) || "project");
    this.dir = join5(this.root, relative3(source.root, source.dir));
    this.env = environmentFor(
      folder,
      { original: this.original, copy: this.root },
      options.baseEnv ?? process.env
    );
    this.checkout = new SecondCheckout(repository, this.root);
    this.installed = readDependencyLists(source);
  }
  source;
  options;
  root;
  dir;
  /** The root that it is a copy of. */
  original;
  env;
  /** What the person should know about a measurement of the revision that it now holds. */
  notices = [];
  /** Ignored files and folders that it lacks. */
  tooLarge = [];
  checkout;
  linked = [];
  installed;
  underOverlay = {};
  async fill(revision) {
    const roots = { original: this.original, copy: this.root };
    const [outside, submodules] = await Promise.all([
      pathsOutsideGit(this.original, [...INSTALL_FOLDERS, ".venv", "venv"]),
      submodulePaths(this.original)
    ]);
    const paths = [
      ...outside.filter((path) => !existsSync4(join5(this.original, path, ".git"))),
      ...submodules
    ];
    await this.checkout.create(paths);
    ({ linked: this.linked, tooLarge: this.tooLarge } = bringAlong(paths, roots));
    linkPackagesAbove(roots);
    await this.moveTo(revision);
  }
  /** Becomes a copy of another commit or tree. Refuses one that is absent or cannot be set up, and can then move on. */
  async moveTo(revision) {
    this.lay({});
    await this.checkout.moveTo(revision);
    if (!existsSync4(this.dir))
      throw new Refusal(`There is no ${relative3(this.root, this.dir)} at ${revision.slice(0, 12)}.`);
    const wanted = readDependencyLists(this);
    const differing = differingLists(this.installed, wanted);
    const { setup } = this.options;
    this.notices = setup ? [] : noticesOfTodaysDependencies(differing);
    if (!setup || differing.length === 0) return;
    this.installed = /* @__PURE__ */ new Map([["", "unknown"]]);
    await this.install(setup);
    this.installed = wanted;
  }
  /** Lays files over the revision, in place of those laid before. */
  lay(overlay) {
    for (const [path, content] of Object.entries(this.underOverlay)) this.write(path, content);
    this.underOverlay = {};
    for (const [path, content] of Object.entries(overlay)) {
      const file = join5(this.root, path);
      const before = existsSync4(file) ? readFileSync2(file) : null;
      this.write(path, content);
      this.underOverlay[path] = before;
    }
  }
  write(path, content) {
    const file = join5(this.root, path);
    let folder = dirname2(file);
    while (!existsSync4(folder)) folder = dirname2(folder);
    if (!isWithin(this.root, realpathSync.native(folder)))
      throw new Refusal(`${path} lies outside the scratch copy, so it cannot be changed there.`);
    if (content === null || lstatSync2(file, { throwIfNoEntry: false })?.isSymbolicLink())
      rmSync(file, { force: true });
    if (content === null) return;
    mkdirSync3(dirname2(file), { recursive: true });
    writeFileSync2(file, content);
  }
  async install(setup) {
    for (const path of this.linked.splice(0)) rmSync(path, { recursive: true, force: true });
    const { baseEnv = process.env, output = null, log, signal, timeoutMs } = this.options;
    const supervision = { cwd: this.dir, output, log, signal, timeoutMs };
    if (!this.env.VIRTUAL_ENV)
      Object.assign(
        this.env,
        await ownPythonEnvironment(this, this.source, { ...supervision, env: baseEnv })
      );
    await runSetup(setup, { ...supervision, env: { ...baseEnv, ...this.env, UV_NO_SYNC: void 0 } });
  }
};

export {
  withCopy,
  Copy
};
