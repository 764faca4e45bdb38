import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  git,
  gitBytes,
  identity,
  pathList
} from "./chunk-OPG7CT5P.js";
import {
  INSTALL_FOLDERS,
  isTestFile,
  sizeLimit
} from "./chunk-AHIOAPCW.js";

// src/git/snapshot.ts
import { lstatSync } from "node:fs";
import { cp } from "node:fs/promises";
import { resolve } from "node:path";

// src/git/trees.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/git/branches.ts
var OWN_IDENTITY = identity("quality-ratchet", "quality-ratchet@localhost");

// src/git/trees.ts
var SETTINGS = ["-c", "core.safecrlf=false", "-c", "core.splitIndex=false"];
async function withOwnIndex(root, work) {
  const folder = await mkdtemp(join(tmpdir(), "quality-ratchet-"));
  const env = { GIT_INDEX_FILE: join(folder, "index"), GIT_LITERAL_PATHSPECS: "1" };
  try {
    return await work((args, input) => git(root, [...SETTINGS, ...args], { env, input }), env.GIT_INDEX_FILE);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

// src/git/snapshot.ts
async function snapshotTree(root, options = {}) {
  const [index, untracked] = await Promise.all([
    git(root, ["rev-parse", "--git-path", "index"]),
    untrackedFiles(root, options)
  ]);
  return withOwnIndex(root, async (indexed, indexFile) => {
    if (lstatSync(resolve(root, index), { throwIfNoEntry: false }))
      await cp(resolve(root, index), indexFile, { preserveTimestamps: true, dereference: true });
    await indexed(["add", "--update"]);
    if (untracked.length > 0) {
      const input = Buffer.from(pathList(untracked), "latin1");
      await indexed(["update-index", "--add", "--remove", "-z", "--stdin"], input);
    }
    return indexed(["write-tree"]);
  });
}
async function untrackedFiles(root, { skipLarge }) {
  const excludes = INSTALL_FOLDERS.map((folder) => `--exclude=${folder}`);
  const listed = await gitBytes(root, ["ls-files", "-z", "--others", "--exclude-standard", ...excludes]);
  const paths = listed.toString("latin1").split("\0").slice(0, -1);
  const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  const isLarge = (path) => {
    const file = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, "latin1")]);
    return (lstatSync(file, { throwIfNoEntry: false })?.size ?? 0) > sizeLimit(path);
  };
  return paths.filter(
    (path) => !path.endsWith("/") && !environments.some((folder) => path.startsWith(folder)) && !(skipLarge && !isTestFile(path) && isLarge(path))
  );
}

export {
  snapshotTree
};
