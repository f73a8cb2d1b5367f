name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:13
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      # ./dev installs the packages that scripts/toolchain.sh lists.
      - run: ./dev test
      - run: ./dev lint
      - run: ./dev package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/packages/capsule*
          if-no-files-found: error

  # On a system with none of the build's libraries, so that one that a package lacks is missed.
  linux-packages:
    needs: linux
    runs-on: ubuntu-24.04
    container: debian:13
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: linux
      - name: Start both packages
        run: |
          start() {
            "$1" HANDOFF.md --view source --screenshot window.png 2>errors || { cat errors; exit 1; }
            if grep "not highlighted" errors; then exit 1; fi
          }
          echo "# Handoff" >HANDOFF.md
          mkdir portable
          tar -xzf ./capsule-editor-*.tar.gz -C portable --strip-components=1
          start portable/bin/capsule-editor
          apt-get update -q
          apt-get install -q -y --no-install-recommends ./capsule-editor_*.deb
          start capsule-editor

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          # For Git for Windows, which the tests run.
          path-type: inherit
          install: >-
            mingw-w64-ucrt-x86_64-gcc
            mingw-w64-ucrt-x86_64-cmake
            mingw-w64-ucrt-x86_64-ninja
            mingw-w64-ucrt-x86_64-pkgconf
            mingw-w64-ucrt-x86_64-nsis
            mingw-w64-ucrt-x86_64-qt6-base
            mingw-w64-ucrt-x86_64-qt6-tools
            mingw-w64-ucrt-x86_64-qt6-translations
            mingw-w64-ucrt-x86_64-syntax-highlighting
            mingw-w64-ucrt-x86_64-libgit2
      - name: Install cmark-gfm, which MSYS2 lacks
        run: |
          vcpkg install cmark-gfm --triplet x64-mingw-static --host-triplet x64-mingw-static
          echo "CMAKE_PREFIX_PATH=$(cygpath -m "$VCPKG_INSTALLATION_ROOT")/installed/x64-mingw-static" >>"$GITHUB_ENV"
      - run: cmake --preset msys2
      - run: cmake --build --preset msys2
      - run: ctest --preset msys2
      - run: cpack --preset msys2
      - name: Start the zip without MSYS2
        shell: pwsh
        run: |
          Expand-Archive build/msys2/packages/*.zip $env:RUNNER_TEMP/zip
          $editor = Get-ChildItem $env:RUNNER_TEMP/zip -Recurse -Filter capsule-editor.exe
          $env:PATH = "$env:SystemRoot\System32;$env:ProgramFiles\Git\cmd"
          $run = Start-Process $editor.FullName "--demo --screenshot $env:RUNNER_TEMP/zip.png" -Wait -PassThru
          exit $run.ExitCode
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/msys2/packages/capsule-editor*
          if-no-files-found: error

  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: brew install cmake ninja pkgconf qtbase qttools qttranslations libgit2 cmark-gfm
      - name: Install KSyntaxHighlighting, which Homebrew lacks
        run: |
          vcpkg install syntax-highlighting --triplet arm64-osx-dynamic --overlay-ports packaging/macos/ports
          echo "CMAKE_PREFIX_PATH=$VCPKG_INSTALLATION_ROOT/installed/arm64-osx-dynamic" >>"$GITHUB_ENV"
      # Outside CI mode, since warnings are errors only for the compiler that the project is written with.
      - run: CI='' ./dev test
      - run: CI='' ./dev package
      - name: Start the bundle
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" build/packages/*.dmg
          cd "$RUNNER_TEMP/image/Capsule Editor.app/Contents/MacOS"
          ./capsule --version
          ./capsule-editor --demo --screenshot "$RUNNER_TEMP/bundle.png"
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/*.dmg
          if-no-files-found: error
