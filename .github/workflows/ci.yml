name: CI

on: [push, pull_request]

# This is the oldest Rust that Cargo.toml allows.
env:
  RUSTUP_TOOLCHAIN: "1.89.0"

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update --profile minimal
      - run: cargo test --locked
      - name: Check the board at every size
        if: runner.os == 'Linux'
        run: cargo test --locked --bin mastermind -- --ignored

  archive:
    if: github.ref_type == 'tag'
    needs: [lint, test]
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-latest, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal --target ${{ matrix.target }}
      - if: runner.os == 'Linux'
        # pipx keeps Zig out of the system's Python, which is where cargo-zigbuild would look for it.
        run: |
          pipx install --include-deps cargo-zigbuild
          echo CARGO_ZIGBUILD_ZIG_PATH=python-zig >>"$GITHUB_ENV"
      - run: .ci/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/archives

  release:
    needs: archive
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./mastermind-*
        env:
          GH_TOKEN: ${{ github.token }}
