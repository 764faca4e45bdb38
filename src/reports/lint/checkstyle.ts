import { detached } from '../syntax/text.js';
import { visitXml } from '../syntax/xml.js';
import { addFinding, type LintReader, type ParsedLint } from './reader.js';

const ESLINT = 'eslint.rules.';

export const read: LintReader = (text) => {
  const report: ParsedLint = { findings: [] };
  let file = '';
  visitXml(text, {
    open(name, attributes) {
      const { source = '', severity = '', message = '', line } = attributes;
      if (name === 'file') file = detached(attributes.name ?? '');
      else if (name === 'exception') report.failure ??= 'the tool threw an exception';
      else if (name === 'error' && severity !== 'ignore') {
        if (source.startsWith(ESLINT)) report.tool = 'eslint';
        const rule = detached(source.replace(ESLINT, ''));
        addFinding(report, {
          rule,
          severity,
          message: message.replace(` (${rule})`, ''),
          file,
          line: Number(line),
        });
      }
      return undefined;
    },
  });
  return report;
};
