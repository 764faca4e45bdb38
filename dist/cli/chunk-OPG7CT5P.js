import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/git/run.ts
import { execFile } from "node:child_process";
function gitBytes(cwd, args, options = {}) {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", ...options.env };
  return new Promise((resolve, reject) => {
    const child = execFile(
      "git",
      ["-c", "core.quotePath=false", ...args],
      { cwd, env, encoding: "buffer", maxBuffer: 256 * 2 ** 20, signal: options.signal, windowsHide: true },
      (error, stdout, stderr) => {
        if (error)
          reject(new Refusal(`git ${args[0] ?? ""} failed: ${stderr.toString().trim() || error.message}`));
        else resolve(stdout);
      }
    );
    child.stdin?.on("error", () => void 0).end(options.input);
  });
}
async function git(cwd, args, options) {
  return (await gitBytes(cwd, args, options)).toString().replace(/\r?\n$/, "");
}
function tryGit(cwd, args, options) {
  return git(cwd, args, options).catch(() => null);
}
async function gitPaths(cwd, args) {
  return (await git(cwd, args)).split("\0").filter(Boolean);
}
function pathList(paths) {
  return paths.map((path) => `${path}\0`).join("");
}
function identity(name, email) {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email
  };
}

export {
  gitBytes,
  git,
  tryGit,
  gitPaths,
  pathList,
  identity
};
