import type { Plugin } from './plugins.js';

/**
 * Keeps pytest loaded, as `processes/resident.ts` expects. It imports the packages that collecting the tests needs,
 * and none of the project's own modules. Each run is a fork of that, so nothing of one reaches the next.
 */
export const RESIDENT_PLUGIN: Plugin = {
  name: 'quality_ratchet_resident',
  source: String.raw`
import atexit, gc, importlib, json, os, sys, time

ORDERS = os.environ.pop("QUALITY_RATCHET_ORDERS", None)
ROOT = os.path.realpath(os.environ.get("QUALITY_RATCHET_ROOT", ".")) + os.sep
PACKAGES = os.environ.pop("QUALITY_RATCHET_PACKAGES", "")
flags = []

def modules(of_project):
    files = [(name, getattr(module, "__dict__", {}).get("__file__")) for name, module in list(sys.modules.items())]
    is_own = lambda file: os.path.realpath(file).startswith(ROOT) and "site-packages" not in file
    return [name for name, file in files if isinstance(file, str) and is_own(file) == of_project]

def note_packages():
    with open(PACKAGES + ".new", "w") as file:
        json.dump([name for name in modules(False) if not name.startswith("quality_ratchet_")], file)
    os.replace(PACKAGES + ".new", PACKAGES)

def serve():
    """Returns only in a fork, which goes on as pytest."""
    # An earlier list will do: a package that it lacks is imported by each run.
    is_listed = os.path.exists(PACKAGES) and time.time() - os.path.getmtime(PACKAGES) < 3600
    if not is_listed and os.fork() == 0:
        flags.extend(["--collect-only", "--junitxml=" + ORDERS + ".xml"])
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        atexit.register(note_packages)
        return
    if not is_listed:
        os.wait()
    if not os.path.exists(PACKAGES):
        return
    with open(PACKAGES) as file:
        for name in json.load(file):
            try:
                importlib.import_module(name)
            except BaseException:
                pass
    if modules(True):
        # A package has loaded some of the project, so this process is of no use.
        os.execv(sys.executable, getattr(sys, "orig_argv", [sys.executable] + sys.argv))
    gc.freeze()
    while True:
        sys.stdout.flush()
        child = os.fork()
        if child == 0:
            importlib.invalidate_caches()
            return
        status = os.waitpid(child, 0)[1]
        print(ORDERS, os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status), flush=True)
        while not os.path.exists(ORDERS):
            time.sleep(0.005)
        with open(ORDERS) as file:
            order = json.load(file) or os._exit(0)
        os.remove(ORDERS)
        flags[:] = order["flags"]
        os.environ.update(order["env"])
        sys.path.insert(0, order["folder"])

def pytest_load_initial_conftests(args):
    args.extend(flags)

if ORDERS:
    serve()
`,
};
