name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  verify:
    name: Verify dist/
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
          fetch-depth: 0 # release 1's bundle, which a test runs
      - uses: actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - name: The tag is the CLI's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli/index.js --version)"
      - name: dist/ equals a fresh bundle
        run: |
          npm run bundle
          git status --short dist
          test -z "$(git status --porcelain dist)"
      - run: npm test

  tag:
    name: Move the major tag
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write # the tag
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          if gh api --silent "repos/$GITHUB_REPOSITORY/git/ref/tags/$major"; then
            gh api --method PATCH "repos/$GITHUB_REPOSITORY/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --method POST "repos/$GITHUB_REPOSITORY/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
