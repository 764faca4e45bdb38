name: Quality check

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main]
  merge_group:
  workflow_call: # from the daily workflow
  workflow_dispatch:
    inputs:
      command:
        description: What to do
        type: choice
        options: [check, record, stats, accept, reset]
        default: check
      reason:
        description: Why, for accept
        type: string
      fail-on-degradation:
        description: Fail the run if quality degraded
        type: boolean
        default: false

permissions: {}

jobs:
  quality:
    name: Ratchet
    runs-on: ubuntu-latest
    permissions:
      contents: read # the checkout and the diff
      actions: read # the history in earlier runs' artifacts
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
          fetch-depth: 0 # release 1's bundle, which a test runs
      - uses: actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0
        with:
          node-version: 24
      - run: npm ci
      - id: types
        run: npm run typecheck
      - if: ${{ !cancelled() }}
        run: npm test -- --reporter=default --reporter=junit --outputFile.junit=test-results/junit.xml --coverage --coverage.reportOnFailure
      - if: ${{ !cancelled() }}
        uses: ./
        with:
          tests: test-results/junit.xml
          coverage: coverage/lcov.info
          checks: |
            typecheck: ${{ steps.types.outcome }}
          command: ${{ inputs.command || 'record' }}
          reason: ${{ inputs.reason }}
          fail-on-degradation: ${{ github.event_name != 'workflow_dispatch' || inputs.fail-on-degradation }}
