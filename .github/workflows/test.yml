name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: cargo test --locked --no-fail-fast
      - name: Judge with the system's own compilers
        if: ${{ !cancelled() }}
        run: "cargo test --locked --test cli -- --ignored safety::code systems:: windows::"

  full:
    runs-on: ubuntu-24.04
    container:
      image: rust:1.95-bookworm
      # Wine is started with random addresses turned off, which the usual profile forbids.
      options: --security-opt seccomp=unconfined
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          # The public API is compared with that of an earlier commit.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "*" && rustup component add clippy
      - run: .ci/full
