# Builds a binary and a wheel for each platform, and drafts a release of them for a tag such as v0.2.0.
# GitHub runs it once it is copied to .github/workflows/.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, options: --zig --compatibility manylinux2014 }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, options: --zig --compatibility manylinux2014 }
          - { runner: macos-15, target: aarch64-apple-darwin, options: "" }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, options: "" }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, options: "" }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      OPTIONS: ${{ matrix.options }}
      CARGO_PROFILE_RELEASE_LTO: fat
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the tools
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
          python -m pip install 'maturin[zig]>=1.9,<2'
          if [ "$RUNNER_OS" = Linux ]; then python -m pip install cargo-zigbuild; fi
          cargo install --locked cargo-bundle-licenses@5.0.0
      - name: Gather the licences
        working-directory: bindings/python
        run: python ../../packaging/notices.py write legal
      - name: Build the wheel
        run: >-
          python -m pip wheel --no-build-isolation --wheel-dir dist
          --config-settings "build-args=--target $TARGET $OPTIONS" ./bindings/python
      - name: Build the binary
        run: |
          if [ "$RUNNER_OS" = Linux ]; then
            cargo zigbuild --locked --release --target "$TARGET.2.17"
          else
            cargo build --locked --release --target "$TARGET"
          fi
      - name: Try the wheel, and pack the binary
        run: bash packaging/pack.sh "$TARGET" "target/$TARGET/release" dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./* "$RUNNER_TEMP/SHA256SUMS"
