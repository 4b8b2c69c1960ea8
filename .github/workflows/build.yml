name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  bundle:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a C library as new as its builder's, so Linux builds on an old one.
          - system: ubuntu-22.04
            unpack: tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
            program: descent-lab/descent-lab
          - system: windows-latest
            unpack: python -m zipfile -e dist/*.zip "$RUNNER_TEMP"
            program: descent-lab/descent-lab.exe
          - system: macos-latest
            unpack: ditto -xk dist/*.zip "$RUNNER_TEMP"
            program: Descent Lab.app/Contents/MacOS/descent-lab
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: ./run bundle
      - name: Unpack the archive
        run: ${{ matrix.unpack }}
      - name: Try what was unpacked
        run: ./run smoke "$RUNNER_TEMP/${{ matrix.program }}" --basetemp="$RUNNER_TEMP/smoke"
      - uses: actions/upload-artifact@v4
        with:
          name: descent-lab-${{ matrix.system }}
          path: |
            dist/*.tar.xz
            dist/*.zip
          if-no-files-found: error
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screens-${{ matrix.system }}
          path: ${{ runner.temp }}/smoke/*/last-screen.png
