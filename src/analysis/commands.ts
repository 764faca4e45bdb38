// The lines of CI files, scripts and task lists that can hold a command.
import type { TextFile } from './text-file.js';

export const CI_FILE =
  /(^|\/)(\.(github|gitea|forgejo)\/(workflows|actions)\/.*|\.circleci\/.*|\.gitlab\/.*|action|\.gitlab-ci|\.travis|azure-pipelines[^/]*|bitbucket-pipelines)\.ya?ml$/;

const SCRIPT_FILE =
  /(^|\/)(package\.json|(GNUm|[Mm])akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|Jenkinsfile|Dockerfile|(noxfile|tasks)\.py|\.husky\/[^/]+|\.ci\/[^/.]+|[^/]*\.(sh|bash|mk|ini|cfg|toml))$/;

export interface CommandLine {
  text: string;
  line: number;
}

export function holdsCommands({ path, text }: TextFile): boolean {
  return CI_FILE.test(path) || SCRIPT_FILE.test(path) || /^#!.*\b(ba|z)?sh\b/.test(text);
}

/** Lines without comments, labels and echoed text. One that ends in `\` is joined to those that follow. */
export function commandLines(file: TextFile): CommandLine[] {
  let continued = '';
  return file.codeLines.map((code, index) => {
    const isLabel = /^[\s"-]*(name|description|displayName|title|desc|help)"? *[:=]/.test(code);
    const own = isLabel ? '' : code.replace(/\b(echo|printf) +(-\w+ +)?(\\?["']).*?\3/g, '$1');
    const text = continued + own;
    continued = own.endsWith('\\') ? `${continued}${own.slice(0, -1)} ` : '';
    return { text: continued ? '' : text, line: index + 1 };
  });
}

/** Whether `now` still runs all of `old` as it was, with at most more commands joined on by `&&`. */
export function keepsCommand(old: string, now: string): boolean {
  const [was = '', is = ''] = [old, now].map((command) =>
    command
      .trim()
      .replace(/\s*(&&|\n)\s*/g, '&&')
      .replace(/\s+/g, ' '),
  );
  return `&&${is}&&`.includes(`&&${was}&&`);
}
