# Builds and tries the wheels and the source distribution, and keeps them as artifacts.
# Nothing is published. cibuildwheel's settings are in pyproject.toml.
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    name: ${{ matrix.python }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
        python: [cp311, cp312, cp313, cp314]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint constraints.txt cibuildwheel
      - name: Compile, repair and try the wheel
        run: python -m cibuildwheel --output-dir dist
        env:
          CIBW_BUILD: ${{ matrix.python }}-*
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.python }}-${{ matrix.os }}
          path: dist/*.whl
          if-no-files-found: error

  sdist:
    name: Source distribution
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint constraints.txt build
      - run: python -m build --sdist
      - name: Compile it, and try it without torch
        env:
          XENOGYM_COMPILE: "1"
        run: |
          python -m pip install --requirement requirements-without-torch.txt
          python -m pip install --no-deps dist/*.tar.gz
          python tools/smoke.py --without-torch
      - run: cp requirements-without-torch.txt dist
      - uses: actions/upload-artifact@v6
        with:
          name: sdist
          path: dist/*
          if-no-files-found: error
