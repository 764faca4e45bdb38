// Small pytest plugins, each written to a run's temporary folder.
import { writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { RunRequest } from '../runner.js';
import type { PythonCommand } from './interpreters.js';
import { REACH_FUNCTIONS } from './reach.js';

export interface Plugin {
  name: string;
  source: string;
}

/**
 * Only pytest knows what its plugins, ini files and PYTEST_ADDOPTS come to. This asks it, writes facts.json,
 * and stops it before any of the project's code is loaded.
 */
export const FACTS_PLUGIN: Plugin = {
  name: 'quality_ratchet_facts',
  source: `
import json, os, sys, pytest

@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    options = vars(early_config.known_args_namespace)
    facts = {
        "cov": "cov_source" in options,
        "covOn": bool(options.get("cov_source")),
        "covOff": bool(options.get("no_cov")),
    }
    if facts["cov"]:
        import coverage
        config = coverage.Coverage(config_file=options["cov_config"]).config
        names = ("source", "source_pkgs", "source_dirs", "run_include")
        facts["covSources"] = any(getattr(config, name, None) for name in names)
        facts["covConfig"] = bool(config.config_file)
        names = ("branch", "plugins", "concurrency", "dynamic_context", "timid", "core")
        needs_tracer = any(getattr(config, name, None) or options.get("cov_" + name) for name in names + ("context",))
        facts["canMonitor"] = sys.version_info >= (3, 12) and coverage.version_info >= (7, 9) and not needs_tracer
    with open(os.path.join(os.path.dirname(__file__), "facts.json"), "w") as file:
        json.dump(facts, file)
    os._exit(0)
`,
};

/** Collects only the files in selected.json, if that lists any. Given as arguments, they would run though the project excludes them. */
export const SELECTION_PLUGIN: Plugin = {
  name: 'quality_ratchet_selection',
  source: `
import json, os, pytest

with open(os.path.join(os.path.dirname(__file__), "selected.json"), encoding="utf-8") as file:
    SELECTED = [os.path.realpath(path) for path in json.load(file) or []]

def is_left_out(path):
    path = os.path.realpath(str(path))
    is_needed = not SELECTED or any(file == path or file.startswith(path + os.sep) for file in SELECTED)
    return None if is_needed or os.path.basename(path) == "__init__.py" else True

def pytest_sessionfinish(session, exitstatus):
    # The files that were chosen may hold no test.
    if exitstatus == 5 and SELECTED:
        session.exitstatus = 0

if int(pytest.__version__.split(".")[0]) >= 7:
    def pytest_ignore_collect(collection_path):
        return is_left_out(collection_path)
else:
    def pytest_ignore_collect(path):
        return is_left_out(path)
`,
};

export const REACH_PLUGIN: Plugin = {
  name: 'quality_ratchet_reach',
  source: `
import coverage, pytest
${REACH_FUNCTIONS}
FOLDER = os.path.dirname(__file__)

@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item):
    note_test_file(str(getattr(item, "path", None) or item.fspath))

def pytest_unconfigure(config):
    if not hasattr(config, "workerinput") and os.path.exists(os.path.join(FOLDER, ".coverage")):
        data = coverage.CoverageData(os.path.join(FOLDER, ".coverage"))
        data.read()
        write_reach(data, os.path.join(FOLDER, "reach.jsonl"))
`,
};

export async function withPlugin(
  pytest: PythonCommand,
  { name, source }: Plugin,
  { folder, supervision }: RunRequest,
): Promise<PythonCommand> {
  await writeFile(join(folder, `${name}.py`), source);
  const PYTHONPATH = [folder, supervision.env.PYTHONPATH].filter(Boolean).join(delimiter);
  return { ...pytest, args: [...pytest.args, '-p', name], env: { ...pytest.env, PYTHONPATH } };
}
