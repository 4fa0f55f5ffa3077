# shellcheck shell=bash
# Two ways to install what is not there yet.

tools=$PWD/target/tools

# Takes the names of packages.
debian() {
    dpkg --status "$@" > /dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" > /dev/null
}

# Takes the name of a folder in $tools, and micromamba's arguments.
conda() {
    [ -d "$tools/$1" ] || micromamba create --yes --quiet --channel conda-forge --prefix "$tools/$1" "${@:2}"
}
