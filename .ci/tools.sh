# shellcheck shell=bash
# Installs what .ci/run needs, and puts it on PATH.

# shellcheck source=.ci/install.sh
source .ci/install.sh

debian g++ clang libc++-dev libc++abi-dev default-jdk-headless python3 python3-venv chromium shellcheck procps git patch

python3 -m venv "$tools/python"
# oj imports distutils, which newer Pythons get from setuptools.
"$tools/python/bin/pip" install --quiet --disable-pip-version-check \
    online-judge-tools==11.5.1 setuptools ruff mypy

conda conda actionlint

npm ci --silent --no-audit --no-fund

export PATH=$tools/python/bin:$tools/conda/bin:$PATH
