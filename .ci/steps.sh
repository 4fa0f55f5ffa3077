# shellcheck shell=bash
# What .ci/run and .ci/full share.

# Most of the time goes to compiling, so leave out what only an editor or a debugger needs.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

unoptimised() { CARGO_PROFILE_DEV_OPT_LEVEL=0 "$@"; }
lint() { unoptimised cargo clippy --locked "$@" -- -D warnings; }
step() { printf '\n== %s (at minute %d)\n' "$1" $((SECONDS / 60)); }
