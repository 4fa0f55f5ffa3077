# shellcheck shell=bash disable=SC2154
# Sets up cargo and rustc to build for Windows, with the standard library that is released for it.

target=x86_64-pc-windows-msvc
# At rustc's own version, it needs no rustup.
conda windows-std "rust-std-$target=$(rustc --version | cut -d ' ' -f 2)"

export RUST_LLD WINDOWS_LIBRARIES=$PWD/target/wine/libraries
RUST_LLD=$(rustc --print target-libdir)/../bin/rust-lld
mkdir -p "$WINDOWS_LIBRARIES"
for library in /usr/x86_64-w64-mingw32/lib/lib*.a; do
    name=${library##*/lib}
    [ -e "$WINDOWS_LIBRARIES/${name%.a}.lib" ] || ln -s "$library" "$WINDOWS_LIBRARIES/${name%.a}.lib"
done
# Microsoft's static C runtime is asked for, and MinGW's does its work.
for name in libcmt legacy_stdio_definitions; do
    printf '!<arch>\n' > "$WINDOWS_LIBRARIES/$name.lib"
done
x86_64-w64-mingw32-gcc -c .ci/wine/runtime.c -o "$WINDOWS_LIBRARIES/runtime.o"
printf '%s\n' EXPORTS _CxxThrowException __CxxFrameHandler3 > "$WINDOWS_LIBRARIES/exceptions.def"
x86_64-w64-mingw32-dlltool --dllname ucrtbase.dll --input-def "$WINDOWS_LIBRARIES/exceptions.def" \
    --output-lib "$WINDOWS_LIBRARIES/exceptions.lib"

rust_flags=(--sysroot "$tools/windows-std" -C "linker=$PWD/.ci/wine/link" -C linker-flavor=msvc)
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS=${rust_flags[*]}
# For the grammars, which are C.
export CC_x86_64_pc_windows_msvc=x86_64-w64-mingw32-gcc CFLAGS_x86_64_pc_windows_msvc=-D_UCRT
export AR_x86_64_pc_windows_msvc="$RUST_LLD -flavor link /lib"
