name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: 0
  # The minimum supported version, as in Cargo.toml.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      # Tests compare files byte for byte, and the crates' licences are links.
      - run: git config --global core.autocrlf false && git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo test --locked --workspace
      - run: examples/run-all.sh
      - run: .ci/python

  check:
    strategy:
      fail-fast: false
      matrix:
        script: [lint, packaging]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot fetch from a shallow clone.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --no-self-update
      - run: .ci/${{ matrix.script }}
