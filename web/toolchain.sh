# shellcheck shell=bash
# Sets Cargo up to build for the browser. What is missing comes from rustup or else conda-forge.

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export CARGO_TARGET_DIR=$repository/target/web

from_conda() {
    local prefix=$repository/target/tools/$1
    if ! [ -d "$prefix" ] && ! command -v micromamba > /dev/null; then
        echo "error: the site needs $2, or micromamba to install that" >&2
        exit 2
    fi
    [ -d "$prefix" ] || micromamba create --yes --quiet --channel conda-forge --prefix "$prefix" "${@:3}"
    PATH=$prefix/bin:$PATH
}

if ! [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] &&
    ! rustup target add wasm32-unknown-unknown 2> /dev/null; then
    from_conda wasm "Rust's wasm32-unknown-unknown target" \
        --no-deps {rust,rust-std-{x86_64-unknown-linux-gnu,wasm32-unknown-unknown}}=1.94.0
fi
# The grammars are C. Apple's clang cannot make WebAssembly.
if ! clang --print-targets 2> /dev/null | grep -q wasm32; then
    from_conda clang "a clang that targets wasm32" clang
fi

# The site's Java is made from exactly this JDK. Its tools need none of the packages that it depends on.
jdk=$(cat "$repository/web/jvm/.java-version")
if ! grep -qs "^JAVA_VERSION=\"$jdk\"" "${JAVA_HOME:-}/release"; then
    from_conda "jdk-$jdk" "OpenJDK $jdk in JAVA_HOME" --no-deps "openjdk=$jdk"
fi

# The grammars need the few C headers that tree-sitter keeps for this target.
language_crate=$(cargo metadata --locked --format-version 1 --manifest-path "$repository/web/Cargo.toml" |
    grep -o '[^"]*/tree-sitter-language-[^"/]*/Cargo.toml')
export CFLAGS_wasm32_unknown_unknown="-I${language_crate%/*}/wasm/include -include stddef.h -DNDEBUG -Dstatic_assert=_Static_assert"
