name: Downloads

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
        # A Linux build runs only on systems that are no older than the one that made it.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --require-hashes -r requirements.lock
      - run: python -m pytest -n auto
      - run: python -m tools.download.build
      # The try-out opens a window, and only the Linux runner has no display of its own.
      - if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum python -m tools.download.try_out
      - if: runner.os != 'Linux'
        run: python -m tools.download.try_out
      - uses: actions/upload-artifact@v6
        with:
          name: heads-down-${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error
