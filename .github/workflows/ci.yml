name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          post-cleanup: none
      # Root runs the checks in a clone of its own, as git and sandboxes mistrust another user's files.
      - run: |
          sudo git config --global --add safe.directory "$PWD/.git"
          sudo git clone --quiet . /srv/evolver
          sudo env "PATH=$PATH" bash /srv/evolver/.ci/run
