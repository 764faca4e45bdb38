/** Python functions that have coverage.py keep each test file's lines apart, and write them for `read-reach.ts`. */
export const REACH_FUNCTIONS = String.raw`
import collections, json, os, sys, warnings

last_test_file = None

def note_test_file(path):
    global last_test_file
    import coverage
    running = coverage.Coverage.current()
    if running and path != last_test_file:
        last_test_file = path
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                running.switch_context(path)
            except coverage.CoverageException:
                pass
        # Through sys.monitoring, coverage.py hears of each line only once.
        if hasattr(sys, "monitoring"):
            sys.monitoring.restart_events()

def write_reach(data, path):
    ran = collections.defaultdict(lambda: collections.defaultdict(list))
    for source in data.measured_files():
        for line, tests in data.contexts_by_lineno(source).items():
            for test in tests:
                ran[test if os.path.isabs(test) else ""][os.path.abspath(source)].append(line)
    with open(path, "w") as file:
        file.writelines(json.dumps({"test": test, "ran": ran[test]}) + "\n" for test in ran)
`;
