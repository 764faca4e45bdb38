// JUnit XML's elements. What each tool means by them is in junit-dialects.ts.
import type { Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { type Attributes, type TextSink, visitXml } from '../syntax/xml.js';
import { type JunitCase, JunitRun, type JunitSuite } from './junit-dialects.js';

export const read: Reader = (text) => {
  const run = new JunitRun();
  let suite: JunitSuite = { name: '', attributes: {}, groups: [] };
  let current: JunitCase | undefined;

  function openInCase(found: JunitCase, name: string, attributes: Attributes): TextSink | undefined {
    if (name === 'skipped') found.skipped = attributes;
    else if (/^(?:flaky|rerun)(?:Failure|Error)$/.test(name)) found.retries++;
    else if ((name === 'failure' || name === 'error') && !found.failure)
      return (trace) => (found.failure = { message: attributes.message ?? '', trace });
    return undefined;
  }

  visitXml(text, {
    open(name, attributes, parent) {
      if (name === 'testcase') current = { attributes, retries: 0, failure: undefined, skipped: undefined };
      else if (current) return parent === 'testcase' ? openInCase(current, name, attributes) : undefined;
      else if (name === 'testsuites') suite = { name: '', attributes, groups: [], parent: suite };
      else if (name === 'testsuite') {
        const title = detached(attributes.name ?? '');
        suite = { name: title, attributes, groups: [...suite.groups, title], parent: suite, go: suite.go };
      } else if (name === 'property' && attributes.name === 'go.version') suite.go = true;
      else if ((name === 'failure' || name === 'error') && parent === 'testsuite')
        return (trace) =>
          (suite.failure ??= { message: attributes.message ?? '', trace, isError: name === 'error' });
      return undefined;
    },
    comment(comment) {
      if (suite.groups.length === 0) run.addSummary(comment);
    },
    close(name) {
      if (name === 'testcase' && current) {
        run.addCase(current, suite);
        current = undefined;
      } else if (!current && (name === 'testsuite' || name === 'testsuites')) {
        run.closeSuite(suite);
        suite = suite.parent ?? suite;
      }
    },
  });
  return run.report;
};
