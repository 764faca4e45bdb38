// The script that starts unittest or Django's `test` command, and reports what they run.
// It listens to whichever result object the run uses, so a project keeps its own TEST_RUNNER.
// It writes pytest's dialect of JUnit XML, so a test has the same id under all three runners.
import { REACH_FUNCTIONS } from './reach.js';

/** What the script is to do. It reads this from job.json, beside itself. Paths are absolute. */
export interface ReporterJob {
  /** What to start: a module as with `-m`, a script such as manage.py, or these test files. */
  start: { module: string; args: string[] } | { script: string; args: string[] } | { files: string[] };
  isDjango: boolean;
  selected?: string[];
  failFast: boolean;
  tests: string;
  /** `omit` applies where the project has no configuration of coverage.py. */
  coverage?: { report: string; reach?: string; omit: string[] };
}

export const REPORTER = String.raw`
import importlib, inspect, json, os, re, runpy, sys, time, traceback, unittest
from xml.etree import ElementTree

with open(os.path.join(os.path.dirname(__file__), "job.json"), encoding="utf-8") as file:
    JOB = json.load(file)
ROOT = os.path.realpath(os.getcwd())
SELECTED = set(map(os.path.realpath, JOB["selected"])) if "selected" in JOB else None
RANKS = [None, "skipped", "passed", "failure"]
${REACH_FUNCTIONS}

def real(path):
    return os.path.realpath(os.path.join(ROOT, path))

def shown(path):
    return real(path)[len(ROOT) + 1:] if real(path).startswith(ROOT + os.sep) else path

def dotted(path):
    return os.path.splitext(shown(path))[0].replace(os.sep, ".")

def is_selected(path):
    return SELECTED is None or real(path) in SELECTED

def file_of(module):
    return getattr(module, "__file__", None) or ""

def leaves(suite):
    for test in suite:
        yield from leaves(test) if isinstance(test, unittest.BaseTestSuite) else [test]

class Unloaded(unittest.TestCase):
    def __init__(self, path, error):
        super().__init__()
        self.ratchet_place, self.error = (path, None), error

    def runTest(self):
        raise self.error

def place_of(test):
    """Returns a test's file and class. What stands for a module that did not import has no class."""
    if hasattr(test, "ratchet_place"):
        return test.ratchet_place
    if type(test).__module__ != "unittest.loader":
        return file_of(sys.modules.get(type(test).__module__)), type(test).__name__
    stem = test._testMethodName.replace(".", os.sep)
    paths = [os.path.join(folder, stem + end) for folder in sys.path for end in (".py", os.sep + "__init__.py")]
    return next((path for path in paths if os.path.isfile(real(path))), stem + ".py"), None

def note_places(module, suite):
    """As in pytest, a class belongs to the file that imports it. Django runs a class once, so there it stays at home."""
    names = {id(value): name for name, value in vars(module).items()}
    stays_home = JOB["isDjango"] or hasattr(module, "__path__")
    for test in leaves(suite):
        home, name = place_of(test)
        if name and not hasattr(test, "ratchet_place"):
            if not (stays_home and os.path.basename(home).startswith("test") and shown(home) != home):
                home = file_of(module)
                name = name if vars(module).get(name) is type(test) else names.get(id(type(test)), name)
            test.ratchet_place = home, name

def explain(error):
    kind, value, trace = error
    message = "".join(traceback.format_exception_only(kind, value)).strip()
    # The loader wraps the cause, and a syntax error starts with the line of code.
    if "Failed to import test module" in message or issubclass(kind, SyntaxError):
        message = re.findall(r"(?m)^\S.*", message)[-1] + "\n" + message
    places = [
        "%s:%s: " % (shown(frame.f_code.co_filename), line)
        for frame, line in traceback.walk_tb(trace)
        if "__unittest" not in frame.f_globals and frame.f_globals is not globals()
    ]
    return message, "\n".join(places) + kind.__name__

class Report:
    """Its methods that are named as a TestResult's are called before that result's own."""

    def __init__(self):
        self.cases, self.planned, self.began, self.last = {}, [], None, None
        self.has_run = self.is_running = False

    def case_of(self, test):
        path, holder = place_of(test)
        name = getattr(test, "_testMethodName", "runTest")
        # Doctests and FunctionTestCase share one method.
        if holder and type(test).__module__ in ("doctest", "unittest.case"):
            name = test.id()
        key = (dotted(path) + "." + holder, name) if holder else ("", dotted(path))
        if key not in self.cases:
            code = getattr(inspect.unwrap(getattr(type(test), name, None)), "__code__", None)
            place = {"file": shown(code.co_filename), "line": str(code.co_firstlineno - 1)} if code else {}
            self.cases[key] = {"outcome": None, "time": 0, "place": place}
        return self.cases[key]

    def stands_for(self, test):
        """A failure in setUpClass or setUpModule is that of every test which it kept from running."""
        if isinstance(test, unittest.TestCase):
            return [test]
        hook, _, owner = test.id().rstrip(")").partition(" (")
        owned = [
            each for each in self.planned
            if owner in (type(each).__module__, type(each).__module__ + "." + type(each).__qualname__)
        ]
        return owned if hook.startswith("setUp") else [self.last] if self.last else []

    def note(self, test, outcome, message="", trace=""):
        for case in map(self.case_of, self.stands_for(getattr(test, "test_case", test))):
            if RANKS.index(outcome) > RANKS.index(case["outcome"]):
                case.update(outcome=outcome, message=message, trace=trace)

    def startTest(self, test):
        self.began, self.last = CLOCK[0](), test

    def stopTest(self, test):
        if test is self.last:
            self.case_of(test)["time"] += CLOCK[0]() - self.began

    def addSuccess(self, test):
        self.note(test, "passed")

    def addError(self, test, error):
        self.note(test, "failure", *explain(error))

    addFailure = addError

    def addSkip(self, test, reason):
        self.note(test, "skipped", str(reason))

    def addExpectedFailure(self, test, error):
        self.note(test, "skipped", "expected failure")

    def addUnexpectedSuccess(self, test):
        self.note(test, "failure", "Unexpected success")

    def addSubTest(self, test, subtest, error):
        if error is None:
            return self.note(test, "passed")
        message, trace = explain(error)
        self.note(test, "failure", "%s\nIn the subtest %s" % (message, subtest.id()[len(test.id()):].strip()), trace)

    def listen(self, result):
        def both(ours, theirs):
            def call(*args, **named):
                ours(*args, *named.values())
                return theirs(*args, **named)
            return call

        self.has_run = True
        # Tests that never ran would look removed, so the project's own choice is overridden.
        result.failfast = JOB["failFast"]
        if not hasattr(result, "ratchet_listens"):
            result.ratchet_listens = True
            for name in vars(Report):
                if re.match("add|startTest|stopTest", name) and hasattr(result, name):
                    setattr(result, name, both(getattr(self, name), getattr(result, name)))

    def write(self):
        def clean(text):
            return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "?", text)

        suite = ElementTree.Element("testsuite", name="pytest")
        for (holder, name), case in self.cases.items():
            if case["outcome"]:
                element = ElementTree.SubElement(
                    suite, "testcase", case["place"], classname=clean(holder), name=clean(name), time="%.3f" % case["time"]
                )
                if case["outcome"] != "passed":
                    ElementTree.SubElement(element, case["outcome"], message=clean(case["message"])).text = clean(case["trace"])
        ElementTree.ElementTree(suite).write(JOB["tests"], encoding="utf-8")

# Libraries that freeze time replace the clock in every module's globals, but not inside a tuple.
CLOCK = (time.perf_counter,)

def keep_selected(suite):
    suite._tests = [
        keep_selected(test) if isinstance(test, unittest.BaseTestSuite) else test
        for test in suite
        if isinstance(test, unittest.BaseTestSuite) or is_selected(place_of(test)[0])
    ]
    return suite

def attach(report):
    """The hooks rest while tests run, since a test may load and run tests of its own."""
    def around(owner, name):
        def install(hook):
            original = getattr(owner, name)
            setattr(owner, name, lambda *args, **named: (
                original(*args, **named) if report.is_running else hook(original, *args, **named)
            ))
        return install

    @around(unittest.TestLoader, "_match_path")
    def match(original, loader, name, path, pattern):
        return original(loader, name, path, pattern) and is_selected(path)

    @around(unittest.TestLoader, "loadTestsFromModule")
    def load(original, loader, module, *args, **named):
        suite = original(loader, module, *args, **named)
        note_places(module, [suite] if suite else [])
        return suite

    @around(unittest.TextTestRunner, "_makeResult")
    def make_result(original, runner):
        result = original(runner)
        report.listen(result)
        return result

    @around(unittest.TestSuite, "run")
    def run(original, suite, result, *args, **named):
        report.listen(result)
        report.planned = list(leaves(suite if SELECTED is None else keep_selected(suite)))
        report.is_running = True
        try:
            return original(suite, result, *args, **named)
        finally:
            report.is_running = False

def load_file(path):
    """Imports as pytest does, so a folder of tests needs no __init__.py."""
    top = os.path.dirname(path)
    while os.path.isfile(os.path.join(top, "__init__.py")) and top != os.path.dirname(top):
        top = os.path.dirname(top)
    if top not in sys.path:
        sys.path.insert(0, top)
    try:
        module = importlib.import_module(os.path.relpath(path, top)[:-3].replace(os.sep, "."))
        # Another folder has a file of the same name.
        if real(file_of(module)) != real(path):
            module = importlib.import_module(dotted(path))
        return unittest.defaultTestLoader.loadTestsFromModule(module)
    except (Exception, SystemExit) as error:
        return Unloaded(path, error)

def start(module=None, script=None, files=None, args=()):
    sys.argv[1:] = args
    sys.path[0] = os.path.dirname(real(script)) if script else ROOT
    if script:
        runpy.run_path(script, run_name="__main__")
    elif module:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    else:
        suite = unittest.TestSuite(map(load_file, filter(is_selected, files)))
        sys.exit(not unittest.TextTestRunner().run(suite).wasSuccessful())

def start_coverage(omit):
    import coverage
    config = coverage.Coverage().config
    has_sources = any(getattr(config, name, None) for name in ("source", "source_pkgs", "source_dirs", "run_include"))
    measuring = coverage.Coverage(
        data_file=os.path.join(os.path.dirname(__file__), ".coverage"),
        source=None if has_sources else [ROOT],
        omit=None if config.config_file else omit,
    )
    measuring.start()
    return measuring

def trace_test_files():
    """This is called before each test, and before its class is set up."""
    original = unittest.TestSuite._handleClassSetUp
    def traced(suite, test, result):
        note_test_file(real(place_of(test)[0]))
        return original(suite, test, result)
    unittest.TestSuite._handleClassSetUp = traced

def write_coverage(measuring):
    measuring.stop()
    os.chdir(ROOT)
    try:
        measuring.save()
        measuring.combine()
        measuring.json_report(outfile=JOB["coverage"]["report"], ignore_errors=True)
        if "reach" in JOB["coverage"]:
            write_reach(measuring.get_data(), JOB["coverage"]["reach"])
    except Exception as error:
        print("Coverage was not measured:", error, file=sys.stderr)

def main():
    report, process = Report(), os.getpid()
    attach(report)
    measuring = "coverage" in JOB and start_coverage(JOB["coverage"]["omit"])
    if measuring and "reach" in JOB["coverage"]:
        trace_test_files()
    try:
        start(**JOB["start"])
    except SystemExit as ending:
        # The files that were chosen may hold no test.
        if ending.code != 5 or SELECTED is None:
            raise
    finally:
        if report.has_run and os.getpid() == process:
            report.write()
            if measuring:
                write_coverage(measuring)

if __name__ == "__main__":
    main()
`;
