name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: '[ "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed "s/.*[#@]//")" ]'
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Gather the licences of what the command links
        run: node licences/command.js "$TARGET"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      - name: Try the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          [ "$(baem examples/games/sample-1.in)" = 9 ]
          baem judge examples/boj3190.rs
          baem judge examples/snake.py --fix fixed.py || [ $? = 1 ]
          baem judge fixed.py
      - name: Pack the same command as an archive
        run: |
          mkdir "baem-$TARGET" packed
          cp dist/*.whl packed
          python -m zipfile --extract dist/*.whl wheel
          cp wheel/*.data/scripts/baem* README.md README.ko.md "baem-$TARGET"
          # From the wheel and by name, so that neither can lack one.
          cp wheel/*.dist-info/licenses/LICENSE-{APACHE,MIT,THIRD-PARTY} "baem-$TARGET"
          chmod +x "baem-$TARGET"/baem*
          case $TARGET in
            *windows*) python -m zipfile --create "packed/baem-$TARGET.zip" "baem-$TARGET" ;;
            *) tar -czf "packed/baem-$TARGET.tar.gz" "baem-$TARGET" ;;
          esac
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: '[ "$(grep -ci vcruntime140.dll "baem-$TARGET/baem.exe")" = 0 ]'
      - uses: actions/upload-artifact@v7
        with:
          name: packed-${{ matrix.target }}
          path: packed

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version-file: web/jvm/.java-version
      - run: web/build
      - run: mv web/dist baem-site && zip -qr baem-site.zip baem-site
      - uses: actions/upload-artifact@v7
        with:
          name: packed-site
          path: baem-site.zip

  release:
    if: github.ref_type == 'tag'
    needs: [test, build, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packed-*
          path: packed
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packed/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # CONTRIBUTING.md says what an owner must set up for each of the rest.
  crate:
    if: vars.PUBLISH_CRATE == 'true'
    needs: release
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: rust-lang/crates-io-auth-action@v1
        id: auth
      - run: cargo publish --locked --package baem
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.auth.outputs.token }}

  wheels:
    if: vars.PUBLISH_WHEELS == 'true'
    needs: release
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packed-*
          path: packed
          merge-multiple: true
      - run: mkdir dist && mv packed/*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  pages:
    if: vars.PUBLISH_SITE == 'true'
    needs: release
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
