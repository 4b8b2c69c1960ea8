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
  # Debian 12 has the Wine that the Windows build needs, and a C library old enough for the Linux one.
  linux-and-wine:
    runs-on: ubuntu-24.04
    container: python:3.14-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: release-linux-and-windows
          path: dist/descent-lab-*
          if-no-files-found: error

  native:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            unpack: python -m zipfile -e dist/*.zip "$RUNNER_TEMP"
            program: descent-lab/descent-lab.exe
          - system: macos-latest
            unpack: ditto -xk dist/*.zip "$RUNNER_TEMP"
            program: Descent Lab.app/Contents/MacOS/descent-lab
          - system: macos-15-intel
            unpack: ditto -xk dist/*.zip "$RUNNER_TEMP"
            program: Descent Lab.app/Contents/MacOS/descent-lab
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: ./run bundle
      - name: Unpack the archive
        run: ${{ matrix.unpack }}
      - name: Try what was unpacked
        run: ./run smoke "$RUNNER_TEMP/${{ matrix.program }}" --basetemp="$RUNNER_TEMP/smoke"
      - if: runner.os == 'macOS'
        uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: screens-${{ matrix.system }}
          path: ${{ runner.temp }}/smoke/*/last-screen.png

  publish:
    if: github.ref_type == 'tag'
    needs: [linux-and-wine, native]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --notes "See CHANGELOG.md."
