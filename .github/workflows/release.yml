name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: cargo xtask build
      - run: cargo xtask build --site
      - uses: actions/upload-artifact@v4
        with:
          name: squishbox-web
          path: dist

  install:
    runs-on: ubuntu-latest
    # Its frames are compared with pictures that Debian's software renderer drew.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - run: chown -R "$(id -u)" . && cargo xtask check-install

  binary:
    strategy:
      matrix:
        # The oldest Ubuntu, so that its binary runs on the most systems.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo xtask binary
      # An artifact would lose the binary's permission to run.
      - run: name=$(basename dist/squishbox-*) && tar -czf "$name.tar.gz" -C dist "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ matrix.os }}
          path: squishbox-*.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: [page, install, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: tar -czf squishbox-web.tar.gz squishbox-web
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes squishbox-web.tar.gz binary-*/*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
