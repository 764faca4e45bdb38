// Makes imports of an editable install resolve to a scratch copy.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CopyPlaces } from '../ecosystem.js';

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
    if not os.path.isabs(path) or installed or within(COPY) or not within(ORIGINAL):
        return path
    return COPY + real[len(ORIGINAL):]

class Redirect:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, *args, **named):
        spec = self.finder.find_spec(name, *args, **named)
        if spec and spec.has_location and in_copy(spec.origin) != spec.origin:
            origin = in_copy(spec.origin)
            return spec_from_file_location(name, origin) if os.path.exists(origin) else None
        if spec and isinstance(spec.submodule_search_locations, list):
            spec.submodule_search_locations[:] = map(in_copy, spec.submodule_search_locations)
        return spec

def is_editable_hook(hook):
    return "editable" in (getattr(hook, "__module__", None) or "")

def redirected_path_hook(hook):
    return lambda entry: Redirect(hook(entry))

sys.path[:] = map(in_copy, sys.path)
sys.meta_path[:] = [Redirect(finder) if is_editable_hook(finder) else finder for finder in sys.meta_path]
# setuptools finds a package that has no __init__.py through a path hook.
sys.path_hooks[:] = [redirected_path_hook(hook) if is_editable_hook(hook) else hook for hook in sys.path_hooks]
sys.path_importer_cache.clear()

hidden = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != os.path.dirname(__file__)])
if hidden:
    hidden.loader.exec_module(module_from_spec(hidden))
`;

/** Returns a folder to put first on PYTHONPATH. */
export function redirectImports({ root, original, support }: CopyPlaces): string {
  const folder = join(support, 'python');
  mkdirSync(folder, { recursive: true });
  const roots = `ORIGINAL, COPY = ${JSON.stringify(original.root)}, ${JSON.stringify(root)}`;
  writeFileSync(join(folder, 'sitecustomize.py'), roots + SITE_CUSTOMIZE);
  return folder;
}
