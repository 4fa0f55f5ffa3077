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
        run: "cargo test --locked --test cli -- --ignored systems:: windows::"
