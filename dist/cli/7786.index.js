export const id = 7786;
export const ids = [7786];
export const modules = {

/***/ 7786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findReports: () => (/* binding */ findReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/reports/parse.ts
var parse = __webpack_require__(1620);
// EXTERNAL MODULE: ./src/reports/syntax/text.ts
var syntax_text = __webpack_require__(2532);
;// CONCATENATED MODULE: ./src/reports/discover.ts
// Finds reports that nobody named: by their place and name first, then by their content.






const EXTENSIONS = 'xml,json,jsonl,ndjson,info,lcov,dat,out,cov,coverprofile,txt,tap,trx';
const OTHER_PEOPLES_FOLDERS = [
    ...[
        '.git',
        '.hg',
        '.claude',
        'node_modules',
        'bower_components',
        '.yarn',
        '.pnpm-store',
        '.cache',
        '.next',
        '.nx',
        '.turbo',
    ],
    ...[
        '.venv',
        'venv',
        '.tox',
        '.nox',
        'site-packages',
        '__pycache__',
        '.mypy_cache',
        '.gradle',
        '.m2',
        '.cargo',
        '.stryker-tmp',
    ],
    ...['vendor', 'third_party', 'third-party', 'Pods', '.nyc_output', 'lcov-report', 'htmlcov'],
    ...['fixtures', '__fixtures__', 'testdata', 'test-classes', '__snapshots__', 'resources'],
];
/** Names that tools give their reports. Such a file is a report even when it is empty or stops too soon to tell. */
const REPORT_NAMES = {
    tests: /^(?:.*junit.*\.xml|TEST-.+\.xml|test-?(?:results?|report)\.(?:xml|json)|\.report\.json|ctrf-report\.json|.+\.trx)$/i,
    coverage: /^(?:lcov\.info|.+\.lcov|cover(?:age)?\.out|coverage(?:-final|-summary)?\.(?:xml|json)|.*(?:cobertura|clover|jacoco).*\.xml|\.resultset\.json)$/i,
};
const LIKELY_PATH = /test|spec|junit|[xn]unit|report|result|cov|clover|jacoco|cobertura|ctrf|jest|mocha|\.(?:tap|trx|out)$/i;
// A saved console log may quote TAP or Go events; it is not the run's report.
const TEXT_REPORT = /(?:^|\/)cover[^/]*\.txt$/;
// Committed reports are samples or stale, unless they lie where a tool writes its own.
const OUTPUT_PLACE = /^(?:(?:coverage|reports?|test-results|test-reports)\/)?[^/]+$/;
function kindOf(path) {
    const pieces = (0,syntax_text/* textOf */.b6)(path);
    try {
        const { head, format } = (0,parse/* openReport */.NL)(pieces);
        if (format || (head.trim() && !(0,parse/* endsTooSoon */.SM)(head)))
            return format?.kind;
        const name = path.replace(/.*[\\/]/, '');
        return ['tests', 'coverage'].find((kind) => REPORT_NAMES[kind].test(name));
    }
    catch {
        // Nobody asked for this file, and it cannot be opened.
        return undefined;
    }
    finally {
        pieces.return();
    }
}
/** Whether a path lies in a virtualenv of any name, or in another repository or worktree. */
function inForeignTree(folder, path) {
    const parent = external_node_path_.posix.dirname(path);
    if (parent === '.')
        return false;
    return (['pyvenv.cfg', 'conda-meta', '.git'].some((sign) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, parent, sign))) ||
        inForeignTree(folder, parent));
}
async function committedSamples(folder) {
    const [tracked, modified] = await Promise.all([(0,files/* trackedFiles */.O)(folder), (0,files/* modifiedFiles */.XT)(folder)]);
    const rewritten = new Set(modified);
    return new Set(tracked.filter((path) => !rewritten.has(path) && !OUTPUT_PLACE.test(path)));
}
/** The reports under `folder`. `usual` looks only at likely names, and leaves out what is committed or someone else's. */
async function discover(folder, kinds, where) {
    const skipped = where === 'usual' ? OTHER_PEOPLES_FOLDERS : ['.git', 'node_modules'];
    let paths = await (0,dist/* glob */.TI)(`**/*.{${EXTENSIONS}}`, {
        cwd: folder,
        dot: true,
        followSymbolicLinks: false,
        ignore: skipped.map((name) => `**/${name}/**`),
    });
    paths = paths.filter((path) => !path.endsWith('.txt') || TEXT_REPORT.test(path));
    if (where === 'usual') {
        const samples = await committedSamples(folder);
        paths = paths.filter((path) => LIKELY_PATH.test(path) && !samples.has(path) && !inForeignTree(folder, path));
    }
    return paths
        .map((path) => (0,external_node_path_.resolve)(folder, path))
        .filter((path) => kinds.some((kind) => kind === kindOf(path)));
}

// EXTERNAL MODULE: ./src/reports/paths/origin.ts
var origin = __webpack_require__(4164);
;// CONCATENATED MODULE: ./src/reports/find.ts





function statOf(path) {
    try {
        return (0,external_node_fs_.statSync)(path);
    }
    catch {
        return undefined;
    }
}
async function match(pattern, cwd, kind) {
    for (const literal of new Set([pattern, (0,origin/* withSlashes */.sq)(pattern)])) {
        const path = (0,external_node_path_.resolve)(cwd, literal);
        const stat = statOf(path);
        if (!stat)
            continue;
        if (!stat.isDirectory())
            return [path];
        return kind === 'lint' ? match('**/*', path, kind) : discover(path, [kind], 'anywhere');
    }
    // The folders before the first wildcard are taken as they are, brackets and all.
    const [, start = '', rest = ''] = /^([^*?]*\/)?(.*)$/s.exec((0,origin/* withSlashes */.sq)(pattern)) ?? [];
    const literalStart = statOf((0,external_node_path_.resolve)(cwd, start)) !== undefined;
    const found = await (0,dist/* glob */.TI)(literalStart ? rest : start + rest, {
        cwd: literalStart ? (0,external_node_path_.resolve)(cwd, start) : cwd,
        absolute: true,
        dot: true,
        expandDirectories: false,
        ignore: ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**'])],
    });
    return found.map((path) => (0,external_node_path_.resolve)(path));
}
/** The files that each pattern names. One that starts with `!` takes files away, and a folder stands for the reports in it. */
async function matchAll(patterns, cwd, kind) {
    const matches = await Promise.all(patterns.map(async (pattern) => [
        pattern,
        await match(pattern.replace(/^!/, ''), cwd, kind),
    ]));
    const excluded = new Set(matches.flatMap(([pattern, files]) => (pattern.startsWith('!') ? files : [])));
    return matches
        .filter(([pattern]) => !pattern.startsWith('!'))
        .map(([pattern, files]) => [pattern, files.filter((file) => !excluded.has(file))]);
}
async function findReports(wanted) {
    const { cwd } = wanted;
    const unmatched = [];
    const named = async (kind) => (await matchAll(wanted[kind] ?? [], cwd, kind)).flatMap(([pattern, matched]) => {
        if (matched.length === 0)
            unmatched.push(pattern);
        return matched;
    });
    const sorted = (paths) => [...new Set(paths)].sort();
    const unnamed = ['tests', 'coverage'].filter((kind) => !wanted[kind]);
    const discovered = unnamed.length > 0 ? await discover(cwd, unnamed, 'usual') : [];
    const files = [...(await named('tests')), ...(await named('coverage'))];
    const lint = sorted(await named('lint'));
    // An empty lint report may have a name that marks it as a report of tests.
    return { files: sorted([...discovered.filter((path) => !lint.includes(path)), ...files]), lint, unmatched };
}


/***/ })

};
