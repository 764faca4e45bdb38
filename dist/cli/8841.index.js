export const id = 8841;
export const ids = [8841];
export const modules = {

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
