# shellcheck shell=bash
# Installs what the checks need, and puts it on PATH.

tools=$PWD/target/tools
other_systems=(x86_64-pc-windows-msvc aarch64-apple-darwin)

packages=(g++ default-jdk-headless python3 python3-venv chromium shellcheck procps git)
if ! dpkg --status "${packages[@]}" > /dev/null 2>&1; then
    as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" > /dev/null
fi

python3 -m venv "$tools/python"
# oj imports distutils, which newer Pythons get from setuptools.
"$tools/python/bin/pip" install --quiet --disable-pip-version-check \
    online-judge-tools==11.5.1 setuptools "maturin>=1.9,<2" ruff

# A standard library from conda-forge lets rustc check another system without rustup.
if [ ! -x "$tools/conda/bin/actionlint" ]; then
    version=$(rustc --version | cut -d ' ' -f 2)
    libraries=("${other_systems[@]/#/rust-std-}")
    micromamba create --yes --quiet --prefix "$tools/conda" --channel conda-forge actionlint "${libraries[@]/%/=$version}"
fi

npm ci --silent --no-audit --no-fund

export PATH=$tools/python/bin:$tools/conda/bin:$PATH
