// What commands need in their environment to use a copy's code, and to leave the user's folders alone.
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// An editable install names the user's folder, in a .pth file or in an import hook. Python loads this module after
// both are in place, whichever interpreter runs and however it was started.
const SITE_CUSTOMIZE = `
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

/** `folder` holds the copy and goes with it. */
export function environmentFor(
  folder: string,
  { original, copy }: { original: string; copy: string },
  { PYTHONPATH }: NodeJS.ProcessEnv,
): Record<string, string> {
  const [python, temporary] = [join(folder, '.python'), join(folder, '.tmp')];
  for (const made of [python, temporary]) mkdirSync(made);
  const roots = `ORIGINAL, COPY = ${JSON.stringify(original)}, ${JSON.stringify(copy)}`;
  writeFileSync(join(python, 'sitecustomize.py'), roots + SITE_CUSTOMIZE);
  return {
    PYTHONPATH: [python, PYTHONPATH].filter(Boolean).join(delimiter),
    // Bytecode would be written into a linked environment, and could outlive a mutant of the same size and second.
    PYTHONDONTWRITEBYTECODE: '1',
    TMPDIR: temporary,
    TEMP: temporary,
    // These would install the copy into the user's environment before they run anything.
    UV_NO_SYNC: '1',
    pnpm_config_verify_deps_before_run: 'false',
  };
}
