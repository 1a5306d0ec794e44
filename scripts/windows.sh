# shellcheck shell=bash
# Sourced by the scripts that build for Windows: its libraries, and how to configure Biotope for it.
# shellcheck disable=SC2034

cache=$PWD/build-windows/libraries
toolchain=$PWD/cmake/windows.cmake
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

windows_packages=(g++-mingw-w64-x86-64-posix meson nsis zip librsvg2-bin)
host_qt=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake)
# The window's time goes into the engine, so its libraries may as well compile quickly.
quickly=(-DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG")

build_epoxy() {
    printf '%s\n' "[binaries]" "c = 'x86_64-w64-mingw32-gcc-posix'" "ar = 'x86_64-w64-mingw32-ar'" \
        "[host_machine]" "system = 'windows'" "cpu_family = 'x86_64'" "cpu = 'x86_64'" \
        "endian = 'little'" >"$cache/meson.ini"
    [[ -f $cache/libepoxy/build.ninja ]] ||
        meson setup "$cache/libepoxy" "$sources/libepoxy" --cross-file "$cache/meson.ini" \
            --prefix "$prefix" --libdir lib -Doptimization=1 -Ddebug=false -D{egl,glx}=no \
            -D{x11,tests}=false
    meson install -C "$cache/libepoxy"
}

windows_libraries() {
    engine_libraries
    library asmjit -DASMJIT_STATIC=ON "${quickly[@]}"
    headers libcli11-dev
    upstream_source libepoxy
    once libepoxy build_epoxy

    # Debian's patches are for Linux. It removes Wintab, hence no tablet events.
    debian_source qt6-base --skip-patches
    library qt6-base -DBUILD_SHARED_LIBS=ON "${host_qt[@]}" "${quickly[@]}" \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF \
        -DINPUT_opengl=dynamic -DFEATURE_system_{zlib,png,pcre2}=OFF \
        -DFEATURE_{tabletevent,network,sql,dbus,testlib,xml,concurrent,pkg_config,zstd,vulkan}=OFF \
        -DFEATURE_{direct2d1_1,mdiarea,wizard,printpreviewwidget,printpreviewdialog,textodfwriter}=OFF
    library qcustomplot "${host_qt[@]}" "${quickly[@]}"
    library qscintilla2 "${host_qt[@]}" "${quickly[@]}"
}

configure_windows() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -B build-windows/build -G Ninja --toolchain "$toolchain" \
        --log-level=WARNING -DCMAKE_{PREFIX_PATH,FIND_ROOT_PATH}="$prefix" "${host_qt[@]}" \
        -DQt6LinguistTools_DIR=/usr/lib/x86_64-linux-gnu/cmake/Qt6LinguistTools -DBIOTOPE_PYTHON=OFF "$@"
}

# Copies what the programs load to the folder that holds them.
copy_runtime() {
    local library language
    mkdir -p "$1"/{platforms,imageformats,translations}
    cp "$prefix"/bin/{Qt6*,libepoxy*}.dll "$1"
    for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library.dll)" "$1"
    done
    cp "$prefix"/plugins/platforms/qwindows.dll "$1/platforms"
    cp "$prefix"/plugins/imageformats/q{jpeg,gif,ico}.dll "$1/imageformats"
    find "$1" -name '*.dll' -exec x86_64-w64-mingw32-strip {} +
    for language in "${qt_languages[@]}"; do
        cp "/usr/share/qt6/translations/qtbase_$language.qm" "$1/translations"
    done
    printf '[Paths]\nPlugins = .\n' >"$1/qt.conf"
}
