name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Debian's packages, and their pictures are drawn by its software renderers.
    container:
      image: rust:1.95-bookworm
      options: --shm-size=1g
    timeout-minutes: 25
    env:
      # A fresh machine has nothing to reuse and no debugger, so both would only cost time.
      CARGO_INCREMENTAL: 0
      CARGO_PROFILE_DEV_DEBUG: 0
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: cargo xtask test
