// A scratch copy's virtual environments. Each is a thin layer over the user's: it imports their packages, and whatever
// is installed lands in the copy. Copying would take gigabytes, and a link would let pip write to the user's.
import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin } from '../../base/paths.js';
import { ask, type Supervision } from '../../processes/launch.js';
import type { CopyPlaces, CopyPurpose, Variables } from '../ecosystem.js';
import { printedBy } from '../printed-by.js';
import { environmentsOf, interpreterIn, SCRIPTS_FOLDER } from './interpreters.js';

const PROJECT_FILE = /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/;

const MAKE_ENVIRONMENT = String.raw`
import os, shlex, site, subprocess, sys, sysconfig, venv
target, is_empty = sys.argv[1], sys.argv[2] == "empty"
venv.EnvBuilder(symlinks=os.name != "nt", clear=True).create(target)
programs = os.path.join(target, "Scripts" if os.name == "nt" else "bin")
python = os.path.join(programs, "python")
if is_empty:
    sys.exit(subprocess.call([python, "-m", "ensurepip", "--default-pip"]))

lib = "Lib" if os.name == "nt" else os.path.join("lib", "python%d.%d" % sys.version_info[:2])
below = site.getsitepackages() + ([site.getusersitepackages()] if site.ENABLE_USER_SITE else [])
with open(os.path.join(target, lib, "site-packages", "~quality-ratchet.pth"), "w") as file:
    file.writelines("import site; site.addsitedir(%a)\n" % folder for folder in below)

# A script names its interpreter, so each is started anew with the layer's.
scripts = sysconfig.get_path("scripts")
for name in os.listdir(scripts) if os.name != "nt" and os.path.isdir(scripts) else []:
    source, wrapper = os.path.join(scripts, name), os.path.join(programs, name)
    if os.path.lexists(wrapper) or not os.path.isfile(source) or not os.access(source, os.R_OK | os.X_OK):
        continue
    with open(source, "rb") as file:
        start = file.read(500)
    is_python = start.startswith(b"#!") and os.fsencode(os.path.dirname(sys.executable) + "/python") in start
    if is_python or sys.prefix != sys.base_prefix:
        with open(wrapper, "w") as file:
            file.write('#!/bin/sh\nexec %s "$@"\n' % " ".join(map(shlex.quote, [python] * is_python + [source])))
        os.chmod(wrapper, 0o755)
`;

/** `supervision` is that of the user's own folder. Returns the variables that activate the copy's environment. */
export async function ownEnvironments(
  { root, dir, original, support, environments }: CopyPlaces,
  purpose: CopyPurpose,
  supervision: Supervision,
): Promise<Variables> {
  if (environments.length === 0 && !readdirSync(dir).some((name) => PROJECT_FILE.test(name))) return {};
  const make = async (program: string, target: string, kind: 'empty' | 'layer'): Promise<boolean> =>
    (await ask({ program, args: ['-B', '-c', MAKE_ENVIRONMENT, target, kind] }, supervision))?.exitCode === 0;
  const activated = (environment: string): Variables => ({
    VIRTUAL_ENV: environment,
    UV_PROJECT_ENVIRONMENT: environment,
    PATH: [join(environment, SCRIPTS_FOLDER), supervision.env.PATH].join(delimiter),
  });

  for (const path of environments)
    await make(interpreterIn(join(original.root, path)), join(root, path), 'layer');
  const inUse = (await environmentsOf(supervision).next()).value as string | undefined;
  const inProject = environments.find((path) => join(original.root, path) === inUse);
  if (purpose !== 'setup' && inProject) return purpose === 'build' ? activated(join(root, inProject)) : {};
  // Poetry finds its environment by the project's path, so the copy has to be told.
  if (purpose === 'tests') return inUse ? activated(inUse) : {};

  const target = inProject ? join(root, inProject) : join(support, 'venv');
  for (const program of inUse ? [interpreterIn(inUse)] : ['python', 'python3'])
    if (await make(program, target, purpose === 'setup' ? 'empty' : 'layer')) return activated(target);
  // A project in another language can have such files too, and no Python. No other environment may be written to.
  return { PIP_REQUIRE_VIRTUALENV: '1', VIRTUAL_ENV: target };
}

const LIST_INSTALLED_FROM_FILES = `
import json
from importlib.metadata import distributions
seen = set()
for found in distributions():
    name, origin = found.metadata["Name"], json.loads(found.read_text("direct_url.json") or "{}")
    if name not in seen and origin and not origin.get("dir_info", {}).get("editable"):
        print(name, origin["url"])
    seen.add(name)
`;

/** As after `pip install .`. `supervision` is that of the copy, whose `build` may have installed its own. */
export async function nonEditableInstall(
  { original }: CopyPlaces,
  supervision: Supervision,
): Promise<string | undefined> {
  const environment = (await environmentsOf(supervision).next()).value as string | undefined;
  const program = environment ? interpreterIn(environment) : 'python3';
  const answer = await printedBy({ program, args: ['-c', LIST_INSTALLED_FROM_FILES] }, supervision);
  const rows = [...(answer?.stdout ?? '').matchAll(/^(\S+) (file:\/\/\/\S+)$/gm)];
  // A wheel that the repository holds is a dependency like any other, unless it lies among the build's output.
  return rows.find(
    ([, , url = '']) => isWithin(original.root, fileURLToPath(url)) && !/(?<!\/dist)\/[^/]+\.whl$/.test(url),
  )?.[1];
}
