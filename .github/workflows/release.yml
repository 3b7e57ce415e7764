# Attaches a build for each system to the release of a tag. One that fails holds up no other.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: sh packaging/version.sh "$GITHUB_REF_NAME"
  build:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system, since a program needs the C library that it was built with, or a newer one.
          - { system: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows-latest, container: "" }
          - { system: macos-latest, container: "" }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: |
          apt-get update -qq && apt-get install -qq -y ca-certificates curl git make
          curl -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - run: make archive
      - if: runner.os == 'Linux'
        run: make deb && cp target/debian/*.deb target/archives
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/archives
          if-no-files-found: error
          overwrite: true
  attach:
    needs: [version, build]
    if: ${{ !cancelled() && needs.version.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # The release exists already if it was made on GitHub's own page, or if this job is run again.
      - run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*
          else
            gh release create "$GITHUB_REF_NAME" --generate-notes ./*
          fi
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
