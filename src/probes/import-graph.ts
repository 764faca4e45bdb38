// Which of a project's files import which. It needs no resolver, as it only puts tests in order.
import { basename, dirname, join } from 'node:path/posix';
import { groupBy } from '../base/group.js';
import { once } from '../base/once.js';
import { readText } from '../base/read-text.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import { isAuthored, isTooling } from '../engine/model/paths.js';

export class ImportGraph {
  /** Whether a test or the code may run something that its own process's coverage does not see. */
  startsProcesses = false;
  /** By the file that they import. */
  private readonly importers = new Map<string, string[]>();

  /** `paths` are from `root`. */
  constructor(root: string, paths: string[]) {
    const sources = paths.filter((path) => isAuthored(path) && ecosystemOf(path));
    const modules = sources.map((path) => ({ path, module: moduleOf(path) }));
    const byName = groupBy(modules, ({ module }) => basename(module));
    for (const importer of sources) {
      const [text, ecosystem] = [readText(join(root, importer)) ?? '', ecosystemOf(importer)];
      this.startsProcesses ||= !isTooling(importer) && (ecosystem?.startsProcess?.test(text) ?? true);
      for (const imported of ecosystem?.importsIn?.(text) ?? []) {
        const isRelative = imported.startsWith('.');
        const wanted = (isRelative ? join(dirname(importer), imported) : imported).replace(/\/(index)?$/, '');
        for (const { path, module } of byName.get(basename(wanted)) ?? [])
          if (module === wanted || (!isRelative && module.endsWith(`/${wanted}`)))
            once(this.importers, path, () => []).push(importer);
      }
    }
  }

  /** Every file that leads to `path`, with the number of imports between them. */
  distancesTo(path: string): Map<string, number> {
    const distances = new Map([[path, 0]]);
    for (const [file, distance] of distances)
      for (const importer of this.importers.get(file) ?? [])
        if (!distances.has(importer)) distances.set(importer, distance + 1);
    return distances;
  }
}

function moduleOf(path: string): string {
  return path.replace(/(^|\/)(index|__init__)\.\w+$|\.\w+$/, '') || '.';
}
