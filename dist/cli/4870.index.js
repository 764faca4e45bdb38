export const id = 4870;
export const ids = [4870,8841];
export const modules = {

/***/ 9540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SQ: () => (/* binding */ ECOSYSTEMS),
/* harmony export */   Uo: () => (/* binding */ ECOSYSTEM_IDS),
/* harmony export */   WI: () => (/* binding */ readManifest)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3292);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
// What the manifests in a folder say: the members of its workspace, its own name and what it depends on.




const ECOSYSTEMS = {
    javascript: {
        packageFile: 'package.json',
        readers: { 'package.json': packageJson, 'pnpm-workspace.yaml': pnpmWorkspace },
    },
    python: { packageFile: 'pyproject.toml', readers: { 'pyproject.toml': pyproject } },
    rust: { packageFile: 'Cargo.toml', readers: { 'Cargo.toml': cargoToml } },
    go: { packageFile: 'go.mod', readers: { 'go.mod': goMod, 'go.work': goWork } },
};
const ECOSYSTEM_IDS = Object.keys(ECOSYSTEMS);
/** Empty where the folder has no such manifest. */
async function readManifest(folder, ecosystem) {
    const manifest = {};
    for (const [file, read] of Object.entries(ECOSYSTEMS[ecosystem].readers)) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file);
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(() => null);
        try {
            if (bytes)
                Object.assign(manifest, await read(new TextDecoder().decode(bytes)));
        }
        catch (error) {
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`${path} cannot be read (${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error).split('\n')[0] ?? ''}). Correct it.`);
        }
    }
    return manifest;
}
function table(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
function strings(value) {
    return [value].flat().filter((item) => typeof item === 'string');
}
/** uv and Cargo spell a workspace alike. */
function membersIn(workspace) {
    const { members, exclude } = table(workspace);
    return [...strings(members), ...strings(exclude).map((glob) => `!${glob}`)];
}
function packageJson(text) {
    const { name, workspaces, ...rest } = table(JSON.parse(text));
    const lists = Object.entries(rest).filter(([key]) => /^(dev|peer|optional)?dependencies$/i.test(key));
    return {
        members: strings(Array.isArray(workspaces) ? workspaces : table(workspaces).packages),
        name: strings(name)[0],
        needs: lists.flatMap(([, list]) => Object.keys(table(list))),
    };
}
async function pnpmWorkspace(text) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7093)]).then(__webpack_require__.bind(__webpack_require__, 7093));
    return { members: strings(table(parseYaml(text)).packages) };
}
function pyproject(text) {
    const { project, tool, 'dependency-groups': groups } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text);
    const { name, dependencies, 'optional-dependencies': extras } = table(project);
    const uv = table(table(tool).uv);
    const lists = [
        dependencies,
        uv['dev-dependencies'],
        ...[extras, groups].flatMap((each) => Object.values(table(each))),
    ];
    const nameIn = (requirement) => (/[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
    return {
        members: membersIn(uv.workspace),
        name: strings(name).map(nameIn)[0],
        needs: lists.flatMap(strings).map(nameIn),
    };
}
function cargoToml(text) {
    const manifest = (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text);
    const needs = [manifest, ...Object.values(table(manifest.target))]
        .flatMap((section) => Object.entries(table(section)))
        .flatMap(([key, list]) => (key.endsWith('dependencies') ? Object.entries(table(list)) : []));
    const members = membersIn(manifest.workspace);
    // The root's package is a member without being listed, as is what it depends on by path.
    const paths = needs.flatMap(([, need]) => strings(table(need).path));
    return {
        members: manifest.workspace && manifest.package ? ['.', ...paths, ...members] : members,
        name: strings(table(manifest.package).name)[0],
        needs: needs.map(([key, need]) => strings(table(need).package)[0] ?? key),
    };
}
/** The first word of each of a directive's lines, whether it stands alone or in brackets. */
function goDirective(text, verb) {
    const found = text
        .replace(/\/\/.*/g, '')
        .matchAll(new RegExp(`^\\s*${verb}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, 'gm'));
    return [...found]
        .flatMap(([, block, line = '']) => (block ?? line).match(/(?<=^\s*)("[^"]*"|\S+)/gm) ?? [])
        .map((word) => word.replaceAll('"', ''));
}
function goMod(text) {
    return { name: goDirective(text, 'module')[0], needs: goDirective(text, 'require') };
}
function goWork(text) {
    return { members: goDirective(text, 'use') };
}


/***/ }),

/***/ 8841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   projectFolders: () => (/* binding */ projectFolders),
/* harmony export */   workspaceFolders: () => (/* binding */ workspaceFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);
/* harmony import */ var _git_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(151);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9540);
// The packages of a workspace. Folders are given from the workspace's own, with `/`; that one is `.`.





/** The members of the npm, pnpm, Yarn, Bun, uv, Cargo and Go workspaces at `dir`, sorted. */
async function workspaceFolders(dir, ecosystems = _manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .ECOSYSTEM_IDS */ .Uo) {
    const folders = new Set();
    for (const ecosystem of ecosystems) {
        const { members = [] } = await (0,_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifest */ .WI)(dir, ecosystem);
        for (const folder of await foldersMatching(dir, members))
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, folder, _manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .ECOSYSTEMS */ .SQ[ecosystem].packageFile)))
                folders.add(folder);
    }
    return [...folders].sort();
}
/** The folders that `projects` names: folders, globs, `auto`, and with `!` what to leave out. */
async function projectFolders(dir, projects) {
    const members = projects.includes('auto') ? await workspaceFolders(dir) : [];
    const folders = await foldersMatching(dir, [
        ...members,
        ...projects.filter((pattern) => pattern !== 'auto'),
    ]);
    // A deleted project leaves behind what git ignores, such as its node_modules. Outside git no file is listed.
    const files = await (0,_git_files_js__WEBPACK_IMPORTED_MODULE_2__/* .projectFiles */ .x6)(dir);
    const hasFiles = (folder) => files.some((file) => (file.startsWith(`${folder}/`) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, file)) : file === folder));
    return folders.filter((folder) => folder === '.' || files.length === 0 || hasFiles(folder));
}
async function foldersMatching(dir, patterns) {
    const folders = new Set();
    const leftOut = new Set();
    for (const pattern of patterns) {
        const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(pattern.replace(/^!/, '').replaceAll('\\', '/')).replace(/\/$/, '');
        const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, path))
            ? [path]
            : await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(path, {
                cwd: dir,
                onlyDirectories: true,
                expandDirectories: false,
                ignore: ['**/node_modules/**'],
            });
        for (const folder of found)
            (pattern.startsWith('!') ? leftOut : folders).add(folder.replace(/\/$/, ''));
    }
    return [...folders].filter((folder) => !leftOut.has(folder) && !folder.startsWith('..')).sort();
}


/***/ })

};
