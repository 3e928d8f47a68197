# On a version tag: attaches the packages to a release, and publishes the image.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  packages:
    strategy:
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04}
          - {system: linux, runner: ubuntu-24.04-arm}
          - {system: windows, runner: ubuntu-24.04}
    runs-on: ${{ matrix.runner }}
    # The oldest system that is supported, because the archive needs a C library as new as its builder's.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - name: Check the tag against the version
        run: grep -F "project(Isosweep VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: scripts/package ${{ matrix.system }}
      - name: Check that the archive has the sources that it owes
        if: matrix.system == 'linux'
        run: if tar --list --file packages/*-sources.tar | grep /MISSING; then exit 1; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}-${{ runner.arch }}
          path: packages/
          if-no-files-found: error

  release:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{linux,windows}-*"
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}

  image:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build and publish
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker buildx build --file docker/Dockerfile --platform linux/amd64,linux/arm64 \
            --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" --push .
