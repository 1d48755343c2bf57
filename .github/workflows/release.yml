# Builds the command and the tutor for each system, and the workspaces for Python and Java. For a
# tag such as v0.2.0, it puts them in a draft of a release, which you can check and then publish.
name: Release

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
        # A program that is built on an older Linux also runs on newer ones.
        system: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - name: Make the archives
        run: bash .ci/dist
      - name: Take the first lesson in Python
        run: |
          target/release/tutor start ../my-sudoku --language python
          bash .ci/without-rust "$PWD/target/release/tutor" ../my-sudoku
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: built
      - name: Make a draft of the release
        # Each Linux job makes the same workspaces, so we keep one copy of them.
        run: |
          mkdir files
          find built -type f -exec mv -f {} files \;
          cd files
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "CHANGELOG.md lists the changes." -- * ../SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
