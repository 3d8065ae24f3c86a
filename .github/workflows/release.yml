# While there are changesets, this keeps a pull request open that raises the version. Merging it makes a release.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # DSH's sandbox is bubblewrap, which Ubuntu's runners do not let make a namespace.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test and pack
        run: .ci/run
      - id: changesets
        uses: changesets/action@v1
        with:
          version: node_modules/.bin/changeset version
          commit: Raise the version
          title: Raise the version
        env:
          GITHUB_TOKEN: ${{ github.token }}
      # The tarballs' names have no version, so releases/latest/download/<name>.tgz always gives the newest.
      - name: Attach the tarballs to a release
        if: steps.changesets.outputs.hasChangesets == 'false'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(node -p "require('./apps/dsh-plugin/package.json').version")"
          gh release view "$tag" >/dev/null 2>&1 || gh release create "$tag" release/*.tgz --target "$GITHUB_SHA" --generate-notes
