import { describe, expect, it } from 'vitest';
import { applicabilityOf, timeoutMsOf } from '../../src/guard/environment.js';

describe('whether the guard applies', () => {
  it.each([
    [{ CC_RATCHET: '0' }, { category: 'bugfix', ratchet: true }, false, 'CC_RATCHET=0'],
    [{ CC_DISABLE_RATCHET: '1', CC_RATCHET: '1' }, {}, false, 'CC_DISABLE_RATCHET=1'],
    [{ CC_RATCHET: '1' }, { category: 'docs', ratchet: false }, true, 'CC_RATCHET=1'],
    ...['docs', 'tests', 'research', 'deploy'].map((category) => [
      {},
      { category, ratchet: true },
      false,
      `category ${category}`,
    ]),
    [{}, { category: 'feature', ratchet: true }, true, '"ratchet": true in the task file'],
    [{}, { category: 'bugfix', ratchet: false }, false, '"ratchet": false in the task file'],
    [{}, { category: 'refactor' }, true, 'category refactor'],
    [{}, { category: 'Bugfix ' }, true, 'category bugfix'],
    [{}, { category: 'feature' }, false, 'category feature'],
    [{ CC_RATCHET: '', CC_DISABLE_RATCHET: '0' }, {}, true, 'no category'],
  ])('%j and %j: %s', (env, task, on, because) => {
    expect(applicabilityOf(task, env)).toEqual({ on, because });
  });

  it('is not guessed from a switch that is neither 0 nor 1', () => {
    expect(() => applicabilityOf({}, { CC_RATCHET: 'off' })).toThrow('CC_RATCHET is "off"');
  });
});

describe('CC_RATCHET_TIMEOUT', () => {
  it('is in seconds, 180 by default', () => {
    expect([timeoutMsOf({}), timeoutMsOf({ CC_RATCHET_TIMEOUT: '1.5' })]).toEqual([180_000, 1500]);
  });

  it.each(['0', '-1', '3m', 'Infinity'])('is refused as %s', (value) => {
    expect(() => timeoutMsOf({ CC_RATCHET_TIMEOUT: value })).toThrow('CC_RATCHET_TIMEOUT');
  });
});
