import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/analysis/commands.ts
var CI_FILE = /(^|\/)(\.(github|gitea|forgejo)\/(workflows|actions)\/.*|\.circleci\/.*|\.gitlab\/.*|action|\.gitlab-ci|\.travis|azure-pipelines[^/]*|bitbucket-pipelines)\.ya?ml$/;
var SCRIPT_FILE = /(^|\/)(package\.json|(GNUm|[Mm])akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|Jenkinsfile|Dockerfile|(noxfile|tasks)\.py|\.husky\/[^/]+|\.ci\/[^/.]+|[^/]*\.(sh|bash|mk|ini|cfg|toml))$/;
function holdsCommands({ path, text }) {
  return CI_FILE.test(path) || SCRIPT_FILE.test(path) || /^#!.*\b(ba|z)?sh\b/.test(text);
}
function commandLines(file) {
  let continued = "";
  return file.codeLines.map((code, index) => {
    const isLabel = /^[\s"-]*(name|description|displayName|title|desc|help)"? *[:=]/.test(code);
    const own = isLabel ? "" : code.replace(/\b(echo|printf) +(-\w+ +)?(\\?["']).*?\3/g, "$1");
    const text = continued + own;
    continued = own.endsWith("\\") ? `${continued}${own.slice(0, -1)} ` : "";
    return { text: continued ? "" : text, line: index + 1 };
  });
}

export {
  CI_FILE,
  holdsCommands,
  commandLines
};
