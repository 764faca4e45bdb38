import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Interruption,
  commandsOf,
  launch,
  quote
} from "./chunk-SXB4LSID.js";
import {
  glob
} from "./chunk-XVDUUW5B.js";
import {
  FOREIGN_FOLDERS,
  NO_DOWNLOADS,
  foldersUpFrom,
  installCommand,
  isInstalled,
  readPackage,
  scriptLaunch,
  usesPlugAndPlay
} from "./chunk-QCLOSRQ7.js";
import {
  object,
  optional,
  parseJson,
  pipe,
  safeParse,
  string
} from "./chunk-WVHYPZUJ.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/runners/go.ts
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
function detectGo(cwd) {
  if (!existsSync(join(cwd, "go.mod"))) return null;
  return {
    id: "go",
    command: "go test ./...",
    viaTestScript: false,
    invocation: (options) => Promise.resolve(invocation(options))
  };
}
function invocation({ folder }) {
  const events = join(folder, "go-test.jsonl");
  const profile = join(folder, "cover.out");
  const progress = progressOfEvents();
  return {
    program: "go",
    args: ["test", "-json", `-coverprofile=${profile}`, "./..."],
    env: { GOPROXY: "off" },
    digestStdout(text) {
      appendFileSync(events, text);
      return progress(text);
    },
    reports: [{ tests: events, coverage: profile }],
    notices: []
  };
}
var Event = pipe(
  string(),
  parseJson(),
  object({
    Action: string(),
    Package: optional(string(), ""),
    Test: optional(string()),
    Output: optional(string(), "")
  })
);
function progressOfEvents() {
  const heldBack = /* @__PURE__ */ new Map();
  let unfinishedLine = "";
  const show = (line) => {
    const event = safeParse(Event, line);
    if (!event.success) return `${line}
`;
    const { Action, Package, Test, Output } = event.output;
    if (Test === void 0) return /^(PASS\n|FAIL\n|coverage: )/.test(Output) ? "" : Output;
    const key = `${Package} ${Test}`;
    const held = heldBack.get(key) ?? "";
    if (Action === "output" && !Output.startsWith("=== ")) heldBack.set(key, held + Output);
    if (["pass", "skip", "fail"].includes(Action)) heldBack.delete(key);
    return Action === "fail" ? held : "";
  };
  return (text) => {
    const lines = (unfinishedLine + text).split("\n");
    unfinishedLine = lines.pop() ?? "";
    return lines.map(show).join("");
  };
}

// src/measuring/runners/javascript/detect.ts
import { mkdirSync } from "node:fs";
import { join as join5 } from "node:path";

// src/measuring/runners/javascript/jest.ts
import { join as join2 } from "node:path";

// src/measuring/runners/javascript/tool.ts
var LAUNCHERS = /^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;
function afterProgram(words, name) {
  const at = words.findIndex((word) => name.test(word.replace(/^[^=]*[\\/]/, "")));
  return at === 0 || at > 0 && LAUNCHERS.test(words[0] ?? "") ? at + 1 : -1;
}

// src/measuring/runners/javascript/jest.ts
var jest = {
  id: "jest",
  bareCommand: "jest",
  flagsFirst: false,
  argumentsAt(words) {
    const wrapped = afterProgram(words, /^(react-scripts|react-app-rewired|craco)$/);
    return words[wrapped] === "test" ? wrapped + 1 : afterProgram(words, /^jest(\.js)?$/);
  },
  isUsedBy: (project) => project.dependencies.includes("jest"),
  adapt(_project, _args, { folder, coverage: wanted }) {
    const tests = join2(folder, "jest.json");
    const add = [
      "--watchAll=false",
      "--bail=0",
      "--json",
      `--outputFile=${tests}`,
      "--testLocationInResults"
    ];
    const switches = /^(--watch|--watchAll|--json|-b)$/;
    const options = /^--(bail|outputFile)$/;
    if (wanted !== "on") return { add, drop: { switches, options }, reports: { tests }, notices: [] };
    return {
      add: [...add, "--coverage", "--coverageReporters=lcovonly", `--coverageDirectory=${folder}`],
      drop: { switches, options: new RegExp(`${options.source}|^--coverage(Directory|-directory)$`) },
      reports: { tests, coverage: join2(folder, "lcov.info") },
      notices: []
    };
  }
};

// src/measuring/runners/javascript/node-test.ts
import { writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join as join3 } from "node:path";
import { pathToFileURL } from "node:url";

// src/measuring/runners/javascript/node-reporter.ts
var NODE_REPORTER = String.raw`
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export default async function* (events) {
  const files = new Map();
  const titles = [];
  for await (const { type, data } of events) {
    if (type === 'test:start') titles[data.nesting] = data.name;
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const name = data.file?.startsWith('file:') ? fileURLToPath(data.file) : (data.file ?? '');
    if (!files.has(name)) files.set(name, { name, status: 'passed', message: '', assertionResults: [] });
    const file = files.get(name);
    const error = data.details?.error;
    const message = String(error?.cause?.message ?? error?.message ?? '');
    const failed = type === 'test:fail' && !data.todo;
    if (failed) file.status = 'failed';

    if (data.nesting === 0 && resolve(data.name) === name) {
      if (failed) file.message = 'The test file did not run to its end.';
    } else if (data.details?.type !== 'suite' || data.skip || (failed && error?.failureType !== 'subtestsFailed')) {
      const ancestorTitles = titles.slice(0, data.nesting);
      file.assertionResults.push({
        ancestorTitles,
        title: data.name,
        fullName: [...ancestorTitles, data.name].join(' '),
        status: data.skip || data.todo ? 'pending' : failed ? 'failed' : 'passed',
        failureMessages: failed ? [message] : [],
        location: { line: data.line, column: data.column },
      });
    }
  }
  const testResults = [...files.values()];
  const numTotalTests = testResults.reduce((sum, file) => sum + file.assertionResults.length, 0);
  yield JSON.stringify({ numTotalTestSuites: files.size, numTotalTests, testResults });
}
`;

// src/measuring/runners/javascript/node-test.ts
var TEST_FILES = ["**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}", "test/**/*.{js,cjs,mjs}"];
var FILES_TO_SAMPLE = 20;
var COVERAGE = ["--experimental-test-coverage", "--disable-warning=MaxListenersExceededWarning"];
var nodeTest = {
  id: "node",
  bareCommand: "node --test",
  flagsFirst: true,
  argumentsAt: (words) => words.includes("--test") ? afterProgram(words, /^(node|tsx)$/) : -1,
  async isUsedBy({ folder }) {
    const files = await glob(TEST_FILES, { cwd: folder, absolute: true, deep: 4, ignore: FOREIGN_FOLDERS });
    const texts = await Promise.all(files.slice(0, FILES_TO_SAMPLE).map((file) => readFile(file, "utf8")));
    return texts.some((text) => /['"]node:test['"]/.test(text));
  },
  adapt(_project, _args, { folder, coverage: wanted }) {
    const module = join3(folder, "reporter.mjs");
    writeFileSync(module, NODE_REPORTER);
    const tests = join3(folder, "tests.json");
    const coverage = join3(folder, "lcov.info");
    return {
      add: [
        ...reporter("spec", "stdout"),
        ...reporter(pathToFileURL(module).href, tests),
        ...wanted === "on" ? [...COVERAGE, ...reporter("lcov", coverage)] : []
      ],
      drop: { switches: /^--watch$/, options: /^--(test-reporter(-destination)?|watch-path)$/ },
      reports: { tests, coverage },
      notices: []
    };
  }
};
function reporter(name, destination) {
  return [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`];
}

// src/measuring/runners/javascript/script.ts
function adaptScript(name, rewriting, callers = []) {
  const { scripts } = rewriting.project;
  const body = scripts[name];
  if (body === void 0 || callers.includes(name)) return null;
  const adapted = adaptLine(body, rewriting, [...callers, name]);
  if (!adapted) return null;
  const steps = [scripts[`pre${name}`], adapted.line, scripts[`post${name}`]];
  return { ...adapted, line: steps.flatMap((step) => step ? [`(${step})`] : []).join(" && ") };
}
function adaptLine(line, rewriting, callers = []) {
  const changes = commandsOf(line).flatMap(
    (words) => adaptScriptCall(line, words, rewriting, callers) ?? adaptToolCall(line, words, rewriting) ?? []
  );
  if (changes.length === 0) return null;
  const edits = changes.flatMap((change) => change.edits).sort((a, b) => b.start - a.start);
  return {
    line: edits.reduce(
      (edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end),
      line
    ),
    appendable: changes.length === 1 ? changes[0]?.appendable : void 0
  };
}
function adaptToolCall(line, words, rewriting) {
  const texts = words.map((word) => word.text);
  const tool = rewriting.tools.find((candidate) => candidate.argumentsAt(texts) >= 0);
  if (!tool) return null;
  const at = tool.argumentsAt(texts);
  const { add, drop } = rewriting.adapt({ tool, args: texts.slice(at) });
  const dropped = clashing(words.slice(at), drop);
  const separator = texts.indexOf("--", at);
  const place = words.at(tool.flagsFirst ? at - 1 : separator < 0 ? -1 : separator - 1)?.end ?? line.length;
  return {
    edits: [
      { start: place, end: place, text: ` ${add.map(quote).join(" ")}` },
      ...dropped.map((word) => ({ ...word, text: "" }))
    ],
    appendable: !tool.flagsFirst && dropped.length === 0 && place === line.trimEnd().length ? add : void 0
  };
}
function clashing(args, { switches, options }) {
  return args.filter(({ text }, index) => {
    const flag = text.replace(/=.*/s, "");
    const isValue = !text.startsWith("-") && options.test(args[index - 1]?.text ?? "");
    return isValue || switches.test(flag) || options.test(flag);
  });
}
function adaptScriptCall(line, words, rewriting, callers) {
  const [manager, ...rest] = words;
  if (!manager || !/^(npm|pnpm|yarn|bun)$/.test(manager.text)) return null;
  const [name, ...args] = rest.filter(
    ({ text }, index) => !(index < 3 && /^(run|run-script|-s|--)$/.test(text))
  );
  const { project } = rewriting;
  const body = name && project.scripts[name.text];
  const aimedElsewhere = args.some(({ text }) => /^(-w|-ws|--workspaces?|--prefix)(=|$)/.test(text));
  if (!name || !body || aimedElsewhere) return null;
  const withArgs = [body, ...args.map(({ start, end }) => line.slice(start, end))].join(" ");
  const scripts = { ...project.scripts, [name.text]: withArgs };
  const adapted = adaptScript(name.text, { ...rewriting, project: { ...project, scripts } }, callers);
  return adapted && { edits: [{ start: manager.start, end: words.at(-1)?.end ?? 0, text: `(${adapted.line})` }] };
}

// src/measuring/runners/javascript/vitest.ts
import { join as join4 } from "node:path";
var OTHER_COMMANDS = ["bench", "list", "init", "typecheck"];
var vitest = {
  id: "vitest",
  bareCommand: "vitest",
  flagsFirst: false,
  argumentsAt(words) {
    const at = afterProgram(words, /^vitest(\.mjs)?$/);
    return OTHER_COMMANDS.includes(words[at] ?? "") ? -1 : at;
  },
  isUsedBy: (project) => project.dependencies.includes("vitest"),
  adapt(project, args, { folder, coverage: wanted }) {
    const tests = join4(folder, "vitest.json");
    const add = ["--run", "--bail=0", "--reporter=default", "--reporter=json", `--outputFile.json=${tests}`];
    const switches = /^(--run|--watch|-w|--ui)$/;
    const options = /^--(bail|reporter|outputFile(\.\w+)?)$/;
    if (wanted !== "on") return { add, drop: { switches, options }, reports: { tests }, notices: [] };
    const providers = ["v8", "istanbul"].filter((name) => isInstalled(project, `@vitest/coverage-${name}`));
    const chosen = args.some((arg) => arg.startsWith("--coverage.provider"));
    const coverage = [
      "--coverage.enabled",
      "--coverage.reportOnFailure",
      "--coverage.reporter=lcovonly",
      `--coverage.reportsDirectory=${join4(folder, "coverage")}`,
      // It would rewrite the project's configuration.
      "--coverage.thresholds.autoUpdate=false",
      ...providers[0] === "istanbul" && !chosen ? ["--coverage.provider=istanbul"] : []
    ];
    const install = installCommand(project, "@vitest/coverage-v8");
    return {
      add: [...add, ...providers.length > 0 ? coverage : ["--coverage.enabled=false"]],
      drop: {
        switches: new RegExp(
          `${switches.source}|^--(no-)?coverage(\\.(enabled|reportOnFailure|thresholds\\.autoUpdate))?$`
        ),
        options: new RegExp(`${options.source}|^--coverage\\.(reporter|reportsDirectory)$`)
      },
      reports: { tests, coverage: join4(folder, "coverage/lcov.info") },
      notices: providers.length > 0 ? [] : [`Coverage was not measured. To measure it: ${install}`]
    };
  }
};

// src/measuring/runners/javascript/detect.ts
var TOOLS = [vitest, jest, nodeTest];
async function detectJavaScript(cwd) {
  const project = await readPackage(cwd);
  if (!project) return null;
  const called = firstToolCalled(project);
  if (called) return runner(called, project, true);
  for (const tool of TOOLS) {
    if (await tool.isUsedBy(project))
      return runner(tool, { ...project, scripts: { test: tool.bareCommand } }, false);
  }
  return null;
}
function firstToolCalled(project) {
  const called = [];
  const adapt = ({ tool }) => {
    called.push(tool);
    return { add: [], drop: { switches: /^$/, options: /^$/ } };
  };
  adaptScript("test", { project, tools: TOOLS, adapt });
  return called[0];
}
function runner(tool, project, viaTestScript) {
  return {
    id: tool.id,
    command: viaTestScript ? scriptLaunch(project, "test").command : tool.bareCommand,
    viaTestScript,
    invocation: (options) => Promise.resolve(invocation2(project, viaTestScript, options))
  };
}
function invocation2(project, viaTestScript, options) {
  const adaptations = [];
  const adapt = ({ tool, args }) => {
    const folder = join5(options.folder, String(adaptations.length));
    mkdirSync(folder);
    const adaptation = tool.adapt(project, args, { ...options, folder });
    adaptations.push(adaptation);
    return adaptation;
  };
  const { line = "", appendable } = adaptScript("test", { project, tools: TOOLS, adapt }) ?? {};
  return {
    ...viaTestScript && appendable ? scriptLaunch(project, "test", appendable) : shellLaunch(project, line),
    reports: adaptations.map(({ reports }) => reports),
    notices: [...new Set(adaptations.flatMap(({ notices }) => notices))]
  };
}
function shellLaunch(project, line) {
  if (usesPlugAndPlay(project)) return { program: "yarn", args: ["exec", line], env: NO_DOWNLOADS };
  const bins = foldersUpFrom(project.folder).map((folder) => join5(folder, "node_modules", ".bin"));
  return { program: line, env: { ...NO_DOWNLOADS, npm_lifecycle_event: "test" }, path: bins };
}

// src/measuring/runners/pytest.ts
import { existsSync as existsSync2 } from "node:fs";
import { readFile as readFile2, writeFile } from "node:fs/promises";
import { delimiter, dirname, join as join6 } from "node:path";
var OWN_FILES = ["pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml", "conftest.py"];
var SHARED_FILES = ["pyproject.toml", "setup.cfg", "tox.ini"];
async function detectPytest(cwd) {
  const texts = await Promise.all(
    SHARED_FILES.map((name) => readFile2(join6(cwd, name), "utf8").catch(() => ""))
  );
  const found = OWN_FILES.some((name) => existsSync2(join6(cwd, name))) || texts.some((text) => text.includes("pytest")) || (await glob("**/{test_*,*_test}.py", { cwd, deep: 4, ignore: FOREIGN_FOLDERS })).length > 0;
  return found ? { id: "pytest", command: "pytest", viaTestScript: false, invocation: invocation3 } : null;
}
var PROBE = `
import json, os, pytest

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
    with open(os.path.join(os.path.dirname(__file__), "facts.json"), "w") as file:
        json.dump(facts, file)
    os._exit(0)
`;
async function invocation3(options) {
  const { folder } = options;
  const { pytest, facts } = await findPytest(options);
  const tests = join6(folder, "junit.xml");
  const coverage = join6(folder, "coverage.json");
  return {
    ...pytest,
    args: [
      ...pytest.args,
      "--continue-on-collection-errors",
      "--maxfail=0",
      `--junitxml=${tests}`,
      // Only this family gives each test's line.
      "--override-ini=junit_family=xunit1",
      ...facts?.cov ? [...await coverageFlags(facts, folder), `--cov-report=json:${coverage}`] : []
    ],
    reports: [{ tests, coverage }],
    notices: facts ? coverageNotices(facts) : []
  };
}
var WITHOUT_TESTS = `[run]
omit = */test_*.py, */*_test.py, */conftest.py, tests/*, test/*
`;
async function coverageFlags({ covOn, covOff, covSources, covConfig }, folder) {
  if (covOn || covOff) return [];
  const flags = [covSources ? "--cov" : "--cov=.", "--cov-fail-under=0"];
  if (covConfig) return flags;
  const config = join6(folder, "coveragerc");
  await writeFile(config, WITHOUT_TESTS);
  return [...flags, `--cov-config=${config}`];
}
function coverageNotices({ cov, covOff }) {
  if (!cov) return ["Coverage was not measured. To measure it: pip install pytest-cov"];
  return covOff ? ["Coverage was not measured, as pytest's options include --no-cov."] : [];
}
async function findPytest({
  folder,
  supervision
}) {
  await writeFile(join6(folder, "quality_ratchet_probe.py"), PROBE);
  const PYTHONPATH = [folder, supervision.env?.PYTHONPATH].filter(Boolean).join(delimiter);
  for await (const candidate of candidates(supervision)) {
    const env = { ...candidate.env, COVERAGE_FILE: join6(folder, ".coverage"), PYTHONDONTWRITEBYTECODE: "1" };
    const pytest = { ...candidate, env };
    const args = [...pytest.args, "-p", "quality_ratchet_probe", "--collect-only"];
    const probe = { ...pytest, args, env: { ...env, PYTHONPATH } };
    const ending = await launch(probe, { ...supervision, output: null, log: void 0 }).catch(
      (error) => {
        if (error instanceof Interruption || supervision.signal?.aborted) throw error;
        return null;
      }
    );
    const facts = await readFile2(join6(folder, "facts.json"), "utf8").catch(() => null);
    if (facts) return { pytest, facts: JSON.parse(facts) };
    if (ending && !ABSENT.test(ending.tail)) return { pytest, facts: null };
  }
  throw new Refusal(
    "This looks like a pytest project, but pytest is not installed. Activate its virtual environment, run `pip install pytest pytest-cov`, or give the test command with --run."
  );
}
var ABSENT = /No module named '?pytest'?$|command not found|was not found/m;
async function* candidates(supervision) {
  const { cwd, env = process.env } = supervision;
  const local = foldersUpFrom(cwd).flatMap(
    (folder) => [".venv", "venv", "env"].map((name) => join6(folder, name))
  );
  for (const environment of [env.VIRTUAL_ENV, ...local]) yield* pytestIn(environment);
  if (existsSync2(join6(cwd, "poetry.lock"))) yield* pytestIn(await ask(supervision, "poetry env info --path"));
  if (existsSync2(join6(cwd, "Pipfile"))) yield* pytestIn(await ask(supervision, "pipenv --venv"));
  for (const program of ["python", "python3"]) yield { program, args: ["-m", "pytest"], env: {} };
  yield { program: "pytest", args: [], env: {} };
}
function pytestIn(environment) {
  if (!environment) return [];
  const program = join6(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const activated = { env: { VIRTUAL_ENV: environment }, path: [dirname(program)] };
  return existsSync2(program) ? [{ program, args: ["-m", "pytest"], ...activated }] : [];
}
async function ask(supervision, program) {
  const { exitCode, tail } = await launch({ program }, { ...supervision, output: null, log: void 0 });
  return exitCode === 0 ? tail.split("\n").at(-1) : void 0;
}

// src/measuring/runners/detect.ts
var DETECTORS = {
  vitest: detectJavaScript,
  jest: detectJavaScript,
  node: detectJavaScript,
  go: detectGo,
  pytest: detectPytest
};
async function detectRunner(cwd) {
  for (const detect of new Set(Object.values(DETECTORS))) {
    const runner2 = await detect(cwd);
    if (runner2) return runner2;
  }
  return null;
}
async function findRunner(id, cwd) {
  return DETECTORS[id](cwd);
}

export {
  detectRunner,
  findRunner
};
