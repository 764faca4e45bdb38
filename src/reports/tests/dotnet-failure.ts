import type { TestResult } from '../../engine/model/results.js';
import type { TextSink } from '../syntax/xml.js';
import { describeFailure } from './failure.js';

/** Takes the message and the stack trace that .NET's formats give, in that order, in elements of their own. */
export function failurePart(test: TestResult | undefined, element: string): TextSink | undefined {
  if (test?.outcome !== 'failed') return undefined;
  if (/^message$/i.test(element)) return (message) => describeFailure(test, message, '');
  if (/^stack-?trace$/i.test(element)) return (trace) => describeFailure(test, test.message ?? '', trace);
  return undefined;
}
