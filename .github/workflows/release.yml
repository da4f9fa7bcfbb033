name: Release

on:
  push:
    tags: ["v*"]
  # Run by hand, it builds and tests everything and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Install a screen, and allow the sandbox for the old-system test
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb xdotool x11-utils openbox zenity
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "shithead ${GITHUB_REF_NAME#v}" = "$(uv run shithead --version)"
      - run: uv run python packaging/downloads/release_linux.py
      - run: uv run python packaging/downloads/check_wheel.py
      - name: Keep the screenshots, even of a failure
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: screenshots-linux
          path: build/*.png
      - uses: actions/upload-artifact@v6
        with:
          name: downloads-linux
          path: build/shithead-*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      # These are python.org's builds, which run on older systems than the runner's.
      - uses: actions/setup-python@v6
        id: python
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Build
        env:
          PYTHON: ${{ steps.python.outputs.python-path }}
        run: |
          uv venv --python "$PYTHON"
          uv pip install --group freeze .
          uv run --no-sync python packaging/downloads/freeze.py
      - name: Self-test the portable and the installed program
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Invoke-Checked($program, $argument) {
            $process = Start-Process $program $argument -Wait -PassThru
            if ($process.ExitCode) { throw "$program ended with status $($process.ExitCode)" }
          }
          Invoke-Checked (Get-Item build/*-portable.exe).FullName '--self-test'
          Invoke-Checked (Get-Item build/*-setup.exe).FullName '/S'
          Invoke-Checked "$env:LOCALAPPDATA/Programs/Shithead/Shithead.exe" '--self-test'
      - name: Self-test the app
        if: runner.os == 'macOS'
        run: |
          ditto -x -k build/shithead-*.zip "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          codesign --verify --deep --strict Shithead.app
          Shithead.app/Contents/MacOS/Shithead --self-test
      - name: Play in a real window
        run: |
          case "$RUNNER_OS" in
            Windows) program="$LOCALAPPDATA/Programs/Shithead/Shithead.exe" ;;
            macOS) program="$RUNNER_TEMP/Shithead.app/Contents/MacOS/Shithead" ;;
          esac
          uv run --no-sync --with pillow python packaging/downloads/check_window.py "$program"
      - name: Keep the screenshots, even of a failure
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: screenshots-${{ matrix.runner }}
          path: build/*.png
      - uses: actions/upload-artifact@v6
        with:
          name: downloads-${{ matrix.runner }}
          path: build/shithead-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [ci, linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: downloads-*
          merge-multiple: true
      - name: Attach the downloads to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cat ./*.sha256 > SHA256SUMS
          rm ./*.sha256
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes shithead-* SHA256SUMS
