// Made-up series for the reports.

export const HOSTILE = [
  '</script><script>window.hacked = 1</script>',
  '<img src="http://127.0.0.1:9/x" onerror="window.hacked = 1">',
  '<!--<script> " onfocus="window.hacked = 1 &amp; $& ${x}',
  '@octocat #1 [a](http://127.0.0.1:9) `b` | \u001b[31mred\u202e\n::error::x',
  'x'.repeat(500),
];

export function checkpoint(index, fields = {}) {
  return {
    id: `c${index}`,
    timestamp: new Date(Date.UTC(2025, 0, 6, 9) + index * 3_600_000).toISOString(),
    commit: (0x1000000 + ((index * 2654435761) % 0xefffffff)).toString(16).slice(0, 7).padEnd(40, '0'),
    branch: 'main',
    responseCount: null,
    coverage: 80,
    test_pass_rate: 100,
    errors: [],
    ...fields,
  };
}

export const seriesOf = (rows, marks = []) => ({
  checkpoints: rows.map((row, index) => checkpoint(index, row)),
  marks,
});

export const accept = (index, reason = 'Intended') => {
  const { timestamp, commit, branch } = checkpoint(index);
  return { id: `a${index}`, kind: 'accept', timestamp, commit, branch, checkpoint: `c${index}`, reason };
};

/** What a checkpoint stores of these findings. Each is an error unless it says otherwise. */
export function found(...all) {
  const summaries = all.map((finding) => ({ level: 'error', ...finding, message: undefined }));
  return {
    errors: summaries
      .filter(({ level, inherited }) => level === 'error' && !inherited)
      .map(({ key }) => key.split(':')[0]),
    findings: all.map(({ key, message }) => message ?? `Found ${key}.`),
    summaries,
  };
}

/** Conversations of 15 turns. Every third decays from its tenth response, and the second of those is accepted. */
export function project(
  length,
  flaky = ['cart.test.ts > checkout > retries a declined card', 'tests/test_sync.py::test_lock'],
) {
  const rows = Array.from({ length }, (_, index) => {
    const [conversation, turn] = [Math.floor(index / 15), index % 15];
    const decay = conversation % 3 === 1 ? Math.max(0, turn - 9) : 0;
    const total = 200 + Math.round(index * 1.5);
    const failed = decay * 4;
    return {
      conversation: `conversation ${conversation}`,
      responseCount: turn,
      coverage:
        88 -
        14 * Math.exp(-index / 50) +
        Math.sin(index / 3) * 0.6 -
        decay * 2.6 -
        (index >= 74 ? 9 - Math.min(decay * 1.8, 9) : 0),
      test_pass_rate: ((total - failed) * 100) / total,
      tests: { passed: total - failed, failed, skipped: 0 },
      ...(failed > 0 &&
        found({
          key: 'test-broken',
          message: `${failed} tests that passed at the baseline now fail.`,
          names: ['rounds tax', 'applies a coupon'].map((name) => `cart.test.ts > ${name}`),
          count: failed,
        })),
      flaky: flaky.filter((_, rank) => index % (7 * (rank + 1)) === 3),
    };
  });
  return seriesOf(rows, length > 74 ? [accept(74, 'The legacy importer moved to its own repository')] : []);
}
