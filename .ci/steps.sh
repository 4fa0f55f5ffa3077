# shellcheck shell=bash
# What .ci/run and .ci/full share.

# Nothing is compiled twice here, so incremental compilation would only cost time.
export CARGO_INCREMENTAL=0

# These tests take minutes of processor time each, so .ci/full runs them.
long_searches=(fixes::a_fix_adds_no_overrun_behind_an_old_overflow fixes::a_program_that_needs_windows_line_ends_is_told_so)
run_long_searches() { cargo test --locked --test cli -- --ignored "${long_searches[@]}"; }

unoptimised() { CARGO_PROFILE_DEV_OPT_LEVEL=0 "$@"; }
lint() { unoptimised cargo clippy --locked "$@" -- -D warnings; }
step() { printf '\n== %s (at minute %d)\n' "$1" $((SECONDS / 60)); }

# Runs two functions at once, and fails if either fails. The second one's output is shown last.
together() {
    local log first second status=0
    log=$(mktemp)
    "$1" &
    first=$!
    "$2" > "$log" 2>&1 &
    second=$!
    wait "$first" || status=$?
    wait "$second" || status=$?
    cat "$log"
    rm "$log"
    return "$status"
}
