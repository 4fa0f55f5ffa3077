# shellcheck shell=bash
# Installs what the checks need, and puts it on PATH.

# shellcheck source=.ci/install.sh
source .ci/install.sh

debian g++ clang libc++-dev libc++abi-dev default-jdk-headless python3 python3-venv chromium shellcheck procps git

python3 -m venv "$tools/python"
# oj imports distutils, which newer Pythons get from setuptools.
"$tools/python/bin/pip" install --quiet --disable-pip-version-check \
    online-judge-tools==11.5.1 setuptools "maturin>=1.9,<2" ruff mypy

conda conda actionlint
# This standard library is not packaged for every version, so it comes with a compiler of its own.
conda cross --no-deps {rust,rust-std-{x86_64-unknown-linux-gnu,aarch64-apple-darwin}}=1.94.0
# The grammars are C, which zig can compile for macOS.
conda zig zig=0.15.2
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
conda "rust-$oldest_rust" --no-deps {rust,rust-std-x86_64-unknown-linux-gnu}="$oldest_rust"

# It takes far longer to build than to run, and its manifest optimises every dependency even with --debug.
cargo install --locked --quiet --debug --config 'profile.dev.package."*".opt-level=0' \
    --root "$tools/semver" cargo-semver-checks@0.51.0

npm ci --silent --no-audit --no-fund

export PATH=$tools/python/bin:$tools/conda/bin:$tools/semver/bin:$PATH
