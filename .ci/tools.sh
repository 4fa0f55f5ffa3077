# shellcheck shell=bash
# Installs what the checks need, and puts it on PATH.

tools=$PWD/target/tools

packages=(g++ clang default-jdk-headless python3 python3-venv chromium shellcheck procps git)
if ! dpkg --status "${packages[@]}" > /dev/null 2>&1; then
    as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" > /dev/null
fi

python3 -m venv "$tools/python"
# oj imports distutils, which newer Pythons get from setuptools.
"$tools/python/bin/pip" install --quiet --disable-pip-version-check \
    online-judge-tools==11.5.1 setuptools "maturin>=1.9,<2" ruff mypy

conda() {
    [ -d "$tools/$1" ] || micromamba create --yes --quiet --channel conda-forge --prefix "$tools/$1" "${@:2}"
}
# A standard library at rustc's own version lets it check another system without rustup.
conda conda actionlint "rust-std-x86_64-pc-windows-msvc=$(rustc --version | cut -d ' ' -f 2)"
# These are not packaged for every version, so they come with a compiler of their own.
conda cross --no-deps {rust,rust-std-{x86_64-unknown-linux-gnu,aarch64-apple-darwin,wasm32-unknown-unknown}}=1.94.0
# The grammars are C, which zig can compile for the other systems.
conda zig zig=0.15.2
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
conda "rust-$oldest_rust" --no-deps {rust,rust-std-x86_64-unknown-linux-gnu}="$oldest_rust"

# Unoptimised, as it takes far longer to build than to run.
cargo install --locked --quiet --debug --root "$tools/semver" cargo-semver-checks@0.51.0

npm ci --silent --no-audit --no-fund

export PATH=$tools/python/bin:$tools/conda/bin:$tools/semver/bin:$PATH
