name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0
  # The address of the web version, for share links. Set it among the repository's variables.
  POPSLIDE_SITE: ${{ vars.POPSLIDE_SITE }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, command: CARGO_TARGET_DIR=$PWD/target .ci/run }
          - { runner: windows-latest, command: cargo test --locked --workspace }
          - { runner: macos-latest, command: cargo test --locked --workspace }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: ${{ matrix.command }}

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old container, for an old C library.
          - { system: linux, runner: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { system: windows, runner: ubuntu-24.04, tests: windows }
          - { system: macos, runner: macos-latest }
          - { system: macos, runner: macos-15-intel }
          - { system: web, runner: ubuntu-24.04, tests: chromium }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.system }}
      - run: scripts/package ${{ matrix.system }}
      - if: matrix.tests
        run: scripts/test-ports ${{ matrix.tests }}
      - uses: actions/upload-artifact@v4
        with:
          name: popslide-${{ matrix.system }}-${{ runner.arch }}
          path: dist/
          if-no-files-found: error
