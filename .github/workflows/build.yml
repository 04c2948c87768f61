# Runs the tests, and builds and tries all that a release is made of. It publishes nothing: the
# files are kept as the run's artifacts.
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
  # Pinned, so that a new lint can't fail an old commit.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  tests:
    runs-on: ubuntu-24.04
    # Debian has Chromium as a package, where Ubuntu has only a snap.
    container: rust:1.95.0-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: apt-get update --quiet && apt-get install --quiet --yes python3-venv
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  crates:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # The oldest that Cargo.toml promises.
      RUSTUP_TOOLCHAIN: 1.94.0
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/try-crates

  native:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET" --no-self-update
      - run: python -m pip install 'maturin>=1.9.4,<2'
      - run: python scripts/notices.py crates/python "$TARGET" LICENSE-THIRD-PARTY

      - name: Build for any Linux with glibc 2.17 or later
        if: runner.os == 'Linux'
        run: |
          python -m pip install cargo-zigbuild
          cargo zigbuild --release --locked --target "$TARGET.2.17"
          maturin build --release --locked --target "$TARGET" --out target/dist --zig --compatibility manylinux2014
      - name: Build
        if: runner.os != 'Linux'
        env:
          # Windows then needs no Visual C++ runtime.
          RUSTFLAGS: ${{ runner.os == 'Windows' && '-C target-feature=+crt-static' || '' }}
        run: |
          cargo build --release --locked --target "$TARGET"
          maturin build --release --locked --target "$TARGET" --out target/dist

      - run: scripts/archive "$TARGET"
      - name: Try the wheel
        run: |
          python -m pip install target/dist/*.whl
          scripts/smoke
          python -c 'from kletka import sudoku; assert sudoku.solve(sudoku.generate(1)[0]).status == "unique"'
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.target }}
          path: target/dist
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: python -m pip install 'maturin>=1.9.4,<2'
      - run: maturin sdist --out target/dist
      - name: Try the source archive
        run: |
          python -m pip install target/dist/*.tar.gz
          scripts/smoke
      - uses: actions/upload-artifact@v5
        with:
          name: sdist
          path: target/dist
          if-no-files-found: error

  npm:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: npm ci --no-audit --no-fund
      - run: python3 scripts/notices.py crates/wasm wasm32-unknown-unknown js/LICENSE-THIRD-PARTY
      - run: mkdir -p target/dist && npm pack --workspace js --pack-destination target/dist
      - name: Try the package
        working-directory: ${{ runner.temp }}
        run: |
          npm install --prefix . --no-audit --no-fund "$GITHUB_WORKSPACE"/target/dist/*.tgz
          node --input-type=module --eval '
            import { equal } from "node:assert/strict";
            import { book, sudoku } from "kletka";
            equal(sudoku.solve(sudoku.generate(1)[0].puzzle).status, "unique");
            equal((await book.make({ sections: ["sudoku,n=2"] })).puzzles, 2);'
      - uses: actions/upload-artifact@v5
        with:
          name: npm
          path: target/dist
          if-no-files-found: error
