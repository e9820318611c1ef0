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
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --require-hashes -r requirements.lock
      - run: python -m pytest -n auto
      - run: python -m tools.download.build
      - run: python -m tools.download.try_out
      - uses: actions/upload-artifact@v4
        with:
          name: heads-down-${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error
