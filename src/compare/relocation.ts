// Makes a command and its scripts refer to the copy. A path to the project itself would run the work's code on both sides.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeLink } from '../base/link.js';
import { isWithin } from '../base/paths.js';
import type { Copy } from '../measuring/scratch/copy.js';
import { rewritten, type Command } from './command.js';
import { isScript, pathFrom, realPath } from './named-files.js';

export class Relocation {
  /** A script outside the repository -> the rewritten one that runs in its place. */
  private readonly standIns = new Map<string, string>();

  constructor(
    private readonly copy: Copy,
    outsideScripts: string[],
  ) {
    for (const script of outsideScripts) this.makeStandIn(script);
  }

  inCopy(path: string): string {
    return join(this.copy.root, relative(this.copy.original.root, path));
  }

  /** `cwd` is where it was typed. */
  command(command: Command, cwd: string): Command {
    const { root } = this.copy.original;
    const forPath = (word: string): string | undefined => {
      const spelled = pathFrom(cwd, word);
      const real = realPath(spelled);
      if (!real) return undefined;
      const isRelative = !isAbsolute(word) && spelled === resolve(cwd, word);
      // A link in the project keeps its own name: a virtual environment's `python` is one.
      if (isWithin(root, spelled)) return isRelative ? undefined : this.inCopy(spelled);
      if (isWithin(root, real)) return this.inCopy(real);
      // The copy has other neighbours than the project. A bare `..` may follow a `cd`, or be no path at all.
      return this.standIns.get(real) ?? (isRelative && /[^./]/.test(word) ? spelled : undefined);
    };
    return rewritten(command, forPath, (text) => this.text(text));
  }

  /** The content that a file of the project is to have in the copy. */
  content(file: string): Uint8Array | string {
    const bytes = readFileSync(file);
    const text = isScript(file) ? bytes.toString() : '';
    const moved = this.text(text);
    return moved === text ? bytes : moved;
  }

  /** Output, as the same run would have given it in the project. */
  back(output: string): string {
    const pairs = [...this.standIns, [this.copy.original.root, this.copy.root] as const];
    return pairs.reduce(
      (text, [original, copied]) =>
        text.replaceAll(urlOf(copied), () => urlOf(original)).replaceAll(copied, () => original),
      output,
    );
  }

  private text(text: string): string {
    const { root, original } = this.copy;
    const escaped = (path: string): string => path.replace(/[\\ ]/g, '\\$&');
    const spellings = new Map([urlOf, escaped, String].map((spell) => [spell(original.root), spell(root)]));
    const any = [...spellings.keys()].map((path) => path.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
    return text.replace(
      new RegExp(`(?<![\\w.-])(${any})(?![\\w.-])`, 'g'),
      (path) => spellings.get(path) ?? path,
    );
  }

  private makeStandIn(script: string): void {
    const { original, places } = this.copy;
    const text = readFileSync(script, 'utf8');
    const moved = this.text(text).replace(/(?<=['"`])\.\.?\/[^'"`\n]*/g, (path) => {
      const target = resolve(dirname(script), path);
      return isWithin(original.root, target) ? this.inCopy(target) + (path.endsWith('/') ? '/' : '') : path;
    });
    if (moved === text) return;
    const folder = join(places.support, `script-${this.standIns.size}`);
    const standIn = join(folder, basename(script));
    mkdirSync(folder);
    writeFileSync(standIn, moved, { mode: statSync(script).mode });
    // It may read or import what lies beside it.
    for (const name of readdirSync(dirname(script))) {
      const path = join(dirname(script), name);
      if (path !== script) makeLink(path === original.root ? this.copy.root : path, join(folder, name));
    }
    this.standIns.set(script, standIn);
  }
}

function urlOf(path: string): string {
  return pathToFileURL(path).href;
}
