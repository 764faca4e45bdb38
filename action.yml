name: quality-ratchet
description: Notices when work makes a project's tests or coverage worse, and says so on the pull request.
branding:
  icon: trending-up
  color: green

inputs:
  tests:
    description: Test reports to read, as globs, one a line. By default they are looked for in the usual places.
  coverage:
    description: Coverage reports to read, as globs, one a line. By default they are looked for in the usual places.
  lint:
    description: Reports of linters and type checkers, as globs, one a line. They are never looked for.
  metrics:
    description: 'Numbers to ratchet, as lines of `name: value`.'
  run:
    description: The test command, which the step then runs itself. `auto` is the configuration's, else the runner found.
  verify:
    description: Run the tests (`run` is then `auto` by default), and test the tests with the probes of `verify`.
    default: 'false'
  working-directory:
    description: The project's folder. Globs, `history-file` and `.quality-ratchet.json` are relative to it.
    default: '.'
  projects:
    description: A monorepo's projects, as folders or globs, one a line. `auto` takes them from the workspace's own list.
  former-names:
    description: 'For moving to `projects` with the history of steps that had a `name` each, as lines of `folder: name`.'
  partial:
    description: The run holds a subset of the tests. It is judged only on those, and never becomes a baseline.
    default: 'false'
  checks:
    description: 'Outcomes of other steps, as lines of `name: outcome`, spelled as `steps.<id>.outcome` spells them.'
  command:
    description: '`record`, `check` (judge, store nothing), `stats`, `accept`, `reset`, `backfill`, or `comment` (in a `workflow_run` workflow).'
    default: record
  reason:
    description: Why the latest checkpoint is acceptable. Required by `accept`.
  commits:
    description: How many past commits `backfill` measures. By default 20.
  name:
    description: Keeps the series and comments of several steps apart, as in a matrix.
    default: default
  fail-on-degradation:
    description: Fail the step when the status is `degraded` or `unjudged`, after saving and commenting.
    default: 'false'
  threshold:
    description: The fall, in percentage points, that is an error. Overrides the configuration file.
  window:
    description: How many checkpoints the `trend` rule averages. Overrides the configuration file.
  response-count:
    description: The length of the agent's conversation that produced this work.
    default: '1'
  comment:
    description: Keep one comment on the pull request.
    default: 'true'
  history:
    description: 'Where the history is kept: `actions` (cache and artifacts), or for good in `branch` or `file`.'
    default: actions
  history-branch:
    description: 'The data branch, for `history: branch`.'
    default: quality-ratchet-history
  history-file:
    description: 'The file, for `history: file`. The workflow commits it.'
    default: .claude/quality_history.json
  reports-artifact:
    description: Read the reports from this run's artifacts whose names match this pattern, such as `reports-*`.
  expected-shards:
    description: How many shards upload reports. With fewer, the run is `report-missing` and never a baseline.
  upload:
    description: More files, folders or globs for the run's report artifact, one a line, such as `htmlcov/`.
  github-token:
    description: Reads the history and the base commit, and writes the comment and the data branch.
    default: ${{ github.token }}

outputs:
  status:
    description: '`ok`, `warning`, `no-baseline`, `unjudged` or `degraded`.'
  degraded:
    description: '`true` when the status is `degraded`, else `false`.'
  coverage:
    description: Coverage in percent, to two decimals at most. Empty when unknown.
  pass-rate:
    description: Pass rate in percent, to two decimals at most. Empty when unknown.
  checkpoints:
    description: The length of the series, this run included.
  verdict-file:
    description: The path of a file that holds the verdict as JSON.
  comment-url:
    description: The address of the pull request's comment. Empty when there is none.

runs:
  using: node24
  main: dist/action/index.js
