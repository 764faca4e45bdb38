import type { Count } from '../../engine/model/results.js';
import type { CoveredFile, Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { visitXml, type Attributes } from '../syntax/xml.js';
import { idOf, LineCounter, markSome, tallyOf } from './tally.js';

/** Istanbul's header counts branches on lines where no statement starts, which no <line> carries. */
function addUnlistedBranches(files: CoveredFile[], header: Count): void {
  const rest = { ...header };
  for (const { branches } of files) {
    rest.covered -= branches?.covered ?? 0;
    rest.total -= branches?.total ?? 0;
  }
  const first = files[0]?.branches;
  if (!first || !(rest.covered >= 0 && rest.covered <= rest.total)) return;
  first.covered += rest.covered;
  first.total += rest.total;
}

export const read: Reader = (text) => {
  const files: CoveredFile[] = [];
  const roots: string[] = [];
  const lines = new LineCounter();
  let header: Attributes = {};
  let owner: Attributes = {};
  let inMethod = false;
  // A method repeats the lines of its class, so its own count only where the class lists none.
  let classLines: Attributes[] = [];
  let methodLines: Attributes[] = [];

  function endClass(): void {
    const branches: number[] = [];
    for (const { number, hits, 'condition-coverage': conditions = '' } of classLines.length > 0
      ? classLines
      : methodLines) {
      lines.add(Number(number), Number(hits) > 0);
      const [, covered, total] = /\((\d+)\/(\d+)\)/.exec(conditions) ?? [];
      if (total)
        markSome(
          branches,
          Number(number),
          { covered: Number(covered), total: Number(total) },
          idOf(owner.name ?? ''),
        );
    }
    files.push({ ...lines.take(detached(owner.filename ?? owner.name ?? '')), branches: tallyOf(branches) });
    classLines = [];
    methodLines = [];
  }

  visitXml(text, {
    open(name, attributes) {
      if (name === 'line') (inMethod ? methodLines : classLines).push(attributes);
      else if (name === 'method') inMethod = true;
      else if (name === 'class') owner = attributes;
      else if (name === 'coverage') header = attributes;
      else if (name === 'source') return (root) => roots.push(detached(root.trim()));
      return undefined;
    },
    close(name) {
      if (name === 'method') inMethod = false;
      else if (name === 'class') endClass();
    },
  });
  addUnlistedBranches(files, {
    covered: Number(header['branches-covered']),
    total: Number(header['branches-valid']),
  });
  // Seconds from some tools, and milliseconds from others.
  const time = Number(header.timestamp);
  const startedAt = (time < 1e11 ? time * 1000 : time) || undefined;
  return { kind: 'coverage', unit: 'lines', files, roots: roots.filter(Boolean), startedAt };
};
