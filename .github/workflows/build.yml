name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11"]
        include:
          - os: ubuntu-24.04
            python: "3.13"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Run every check
        if: runner.os == 'Linux'
        run: |
          sudo "$(command -v python)" scripts/set_up.py test  # As root it does not ask.
          sudo chown -R "$USER" .
          ./run test
      - name: Run the tests that need no X server
        if: runner.os != 'Linux'
        env:
          PYTHONUTF8: "1"
        run: |
          python -m pip install --constraint packaging/constraints.txt --editable ".[test]"
          python -m pytest --numprocesses 2 --ignore tests/e2e

  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, since a bundle needs a C library no older than its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the Linux tools
        if: runner.os == 'Linux'
        run: |
          sudo "$(command -v python)" scripts/set_up.py test
          sudo apt-get install -y dpkg-dev gcc icu-devtools patchelf debootstrap weston lintian
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - run: python packaging/make.py

      - name: Try the Linux packages
        if: runner.os == 'Linux'
        run: |
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run -a python packaging/smoke.py "$RUNNER_TEMP/bakersdozen/bakersdozen"
          sudo packaging/verify_deb.sh dist/*.deb
          packaging/verify_python.sh
          lintian --fail-on none dist/*.deb
      - name: Install, try and uninstall on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $game = "$env:LOCALAPPDATA\Programs\BakersDozen"
          Start-Process -Wait (Get-Item dist\*-setup.exe).FullName -ArgumentList /S
          python packaging/smoke.py "$game\bakersdozen.exe" "$game\bakersdozen-gui.exe"
          if ($LASTEXITCODE) { exit 1 }
          Start-Process -Wait "$game\uninstall.exe" -ArgumentList /S
          if (Test-Path "$game\bakersdozen.exe") { exit 1 }
      - name: Try the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          app="$RUNNER_TEMP/volume/Baker's Dozen.app"
          codesign --verify --deep --strict "$app"
          python packaging/smoke.py "$app/Contents/MacOS/bakersdozen"

      - uses: actions/upload-artifact@v4
        with:
          name: bakersdozen-${{ runner.os }}
          path: dist/*
          if-no-files-found: error
