// Counters repeat at every level and overlap between classes, so only a source file's are read.
import type { Count } from '../../engine/model/results.js';
import type { CoveredFile, Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { visitXml } from '../syntax/xml.js';
import { LineCounter, markSome, tallyOf } from './tally.js';

function countOf(covered = '0', missed = '0'): Count {
  return { covered: Number(covered), total: Number(covered) + Number(missed) };
}

export const read: Reader = (text) => {
  const files: CoveredFile[] = [];
  const lines = new LineCounter();
  const groups: string[] = [];
  let folder = '';
  let path = '';
  let branches: number[] = [];

  visitXml(text, {
    open(element, attributes) {
      const { name = '' } = attributes;
      if (element === 'line') {
        lines.add(Number(attributes.nr), Number(attributes.ci) > 0);
        markSome(branches, Number(attributes.nr), countOf(attributes.cb, attributes.mb));
      } else if (element === 'group') groups.push(detached(name));
      else if (element === 'package') folder = name && `${name}/`;
      else if (element === 'sourcefile') path = detached(folder + name);
      return undefined;
    },
    close(element) {
      if (element === 'group') groups.pop();
      if (element !== 'sourcefile') return;
      files.push({ ...lines.take(path), module: groups.join('/'), branches: tallyOf(branches) });
      branches = [];
    },
  });
  return { kind: 'coverage', unit: 'lines', files, roots: [] };
};
