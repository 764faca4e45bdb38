import type { CoveredFile, Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { type Attributes, visitXml } from '../syntax/xml.js';
import { LineCounter, markSome, tallyOf } from './tally.js';

export const read: Reader = (text) => {
  const files: CoveredFile[] = [];
  const lines = new LineCounter();
  let path = '';
  let metrics: Attributes = {};
  let branches: number[] = [];
  let inTestProject = false;

  function addLine({ num, type, count, truecount, falsecount }: Attributes): void {
    if (type === 'method') return;
    if (count !== undefined) lines.add(Number(num), Number(count) > 0);
    if (type !== 'cond') return;
    const [yes, no] = [Number(truecount ?? 0), Number(falsecount ?? 0)];
    // Clover itself counts how often each way was taken. Istanbul, which adds `count`, counts covered and missed branches.
    if (count === undefined)
      markSome(branches, Number(num), { covered: Math.sign(yes) + Math.sign(no), total: 2 }, branches.length);
    else markSome(branches, Number(num), { covered: yes, total: yes + no });
  }

  function endFile(): void {
    const tally = tallyOf(branches);
    // The metrics include branches on lines where no statement starts.
    if (Number(metrics.conditionals) > tally.total)
      Object.assign(tally, {
        covered: Number(metrics.coveredconditionals ?? 0),
        total: Number(metrics.conditionals),
      });
    const file = { ...lines.take(path), branches: tally };
    if (!inTestProject) files.push(file);
    branches = [];
    metrics = {};
  }

  visitXml(text, {
    open(name, attributes, parent) {
      if (name === 'line') addLine(attributes);
      else if (name === 'file') path = detached(attributes.path ?? attributes.name ?? '');
      else if (name === 'metrics' && parent === 'file') metrics = attributes;
      else if (parent === 'coverage') inTestProject = name === 'testproject';
      return undefined;
    },
    close(name) {
      if (name === 'file') endFile();
    },
  });
  return { kind: 'coverage', unit: 'lines', files };
};
