name: Daily quality check

# In a file of its own: after 60 days without activity GitHub disables a workflow that has a schedule, for every trigger.
on:
  schedule:
    - cron: '17 5 * * *'

permissions: {}

jobs:
  quality:
    name: Ratchet
    permissions:
      contents: read # the checkout and the diff
      actions: read # the history in earlier runs' artifacts
      pull-requests: write # asked for by the workflow that it calls
    uses: ./.github/workflows/quality-check.yml
