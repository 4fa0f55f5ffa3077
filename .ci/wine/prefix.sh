# shellcheck shell=bash disable=SC2154
# Sets up Wine as a Korean student's Windows: Python, Node, a JDK and MinGW, and a stand-in for Visual Studio.

conda windows --platform win-64 python=3.12 nodejs=22 openjdk=17 m2w64-gcc

export WINEPREFIX=$PWD/target/wine/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY
locales=$PWD/target/wine/locales
mkdir -p "$locales"
localedef --inputfile ko_KR --charmap UTF-8 "$locales/ko_KR.UTF-8"
# Code page 949, with messages in English.
korean=(env --unset=LC_ALL --unset=LANGUAGE "LOCPATH=$locales" LANG=C LC_CTYPE=ko_KR.UTF-8)
# With random addresses, about one start in a thousand finds something where Wine's own data must go.
wine=("${korean[@]}" setarch --addr-no-randomize wine)
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUNNER=${wine[*]}

rm -rf "$WINEPREFIX"
mkdir "$WINEPREFIX"
# Or it would stop, and start again, between one command and the next.
wineserver --persistent
trap 'wineserver --kill' EXIT
"${wine[@]}" wineboot --init > target/wine/boot.log 2>&1
"${wine[@]}" winecfg -v win10
drive=$WINEPREFIX/drive_c
x86_64-w64-mingw32-gcc -shared .ci/wine/bcryptprimitives.c -lbcrypt -o "$drive/windows/system32/bcryptprimitives.dll"

ln -s "$(realpath "$tools/windows")" "$drive/tools"
export MINGW='C:\tools\Library\mingw-w64\bin' JAVA_HOME='C:\tools\Library\lib\jvm'
export WINEPATH="C:\\tools;$MINGW;$JAVA_HOME\\bin"

# As much of an installation as is looked at to find it.
installer="$drive/Program Files (x86)/Microsoft Visual Studio/Installer"
studio="$drive/Program Files/Microsoft Visual Studio/2022/Community/VC"
compilers=$studio/Tools/MSVC/14.30/bin/HostX64/x64
mkdir -p "$installer" "$studio/Auxiliary/Build" "$compilers" "$drive/Kits/lib/10.0/ucrt"
echo 14.30 > "$studio/Auxiliary/Build/Microsoft.VCToolsVersion.default.txt"
"${wine[@]}" reg add 'HKLM\SOFTWARE\Microsoft\Windows Kits\Installed Roots' /reg:32 /v KitsRoot10 /d 'C:\Kits' > /dev/null
rustc --edition 2024 -D warnings --target "$target" -C target-feature=+crt-static "${rust_flags[@]}" \
    .ci/wine/visual_studio.rs -o "$compilers/cl.exe"
cp "$compilers/cl.exe" "$installer/vswhere.exe"
