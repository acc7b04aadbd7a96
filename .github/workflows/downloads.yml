name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the app's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import familytable as f; print(f.__version__)')"

  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # The download runs on no system older than the one that builds it.
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates python3
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2 # For the quicker Python.
      - run: python3 packaging/build.py linux
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-2025, target: windows }
          - { runner: macos-15, target: macos }
          - { runner: macos-15-intel, target: macos }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11.9" # The last 3.11 with builds for Windows and macOS.
      - if: matrix.target == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/build.py ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  # The LGPL asks that Qt's source go wherever the downloads do.
  sources:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: |
          set -o pipefail
          python3 packaging/qt_sources.py |
            xargs curl --fail --fail-early --location --retry 5 --remote-name-all --create-dirs --output-dir dist
      - uses: actions/upload-artifact@v6
        with:
          name: sources
          path: dist/
          if-no-files-found: error

  # Drafts the release with whichever platforms were built, but never without the sources.
  release:
    needs: [version, linux, desktop, sources]
    if: ${{ !cancelled() && needs.version.result == 'success' && needs.sources.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "Family Table $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
