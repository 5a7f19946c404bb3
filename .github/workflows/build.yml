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
        os: [ubuntu-24.04, windows-2025, macos-26, macos-26-intel]
        python: ["3.11", "3.15"]  # The oldest and the newest.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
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

  build-on-debian:
    runs-on: ubuntu-24.04
    # A bundle needs a C library no older than its builder's, so this is older than the runner.
    container:
      image: debian:12
      options: --privileged --init  # The checks make roots of their own, and mount in them.
    timeout-minutes: 60
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install the tools
        run: |
          apt-get update
          apt-get install -y git python3-venv libpython3.11 dpkg-dev gcc icu-devtools patchelf \
            debootstrap weston xauth xclip procps lintian
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # The upgrade is tried from the last release.
      - run: python3 scripts/set_up.py test
      - run: python3 packaging/make.py
      - name: Try the packages
        run: |
          tar -xf dist/*.tar.xz -C /tmp
          xvfb-run -a python3 packaging/smoke.py /tmp/bakersdozen/bakersdozen
          packaging/verify_deb.sh dist/*.deb
          packaging/verify_python.sh
          lintian --fail-on none dist/*.deb
      - uses: actions/upload-artifact@v7
        with:
          name: bakersdozen-linux
          path: dist/*
          if-no-files-found: error

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26, macos-26-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - run: python packaging/make.py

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

      - uses: actions/upload-artifact@v7
        with:
          name: bakersdozen-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
