# shellcheck shell=bash
# Sourced by the scripts that build for another platform: it builds libraries from Debian's source
# packages. Each is built once, and one that was interrupted goes on where it stopped.
#
# The caller sets `cache`, a folder for this platform, and `toolchain`, a file for CMake.
# shellcheck disable=SC2154

sources=$PWD/build-sources
prefix=$cache/prefix

# usage: fetch PACKAGE [APT OPTIONS]
# Into $sources/PACKAGE.partial.
fetch() {
    local apt=(-qq -o "Dir::Etc::SourceList=$sources/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt"
        -o "APT::Sandbox::User=$(id -un)")
    if [[ ! -f $sources/apt/updated ]]; then
        mkdir -p "$sources/apt/lists/partial"
        # The machine's own mirror of Debian, whose point releases have the fixes for security.
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
            sort -u >"$sources/apt/sources.list"
        apt-get "${apt[@]}" update
        touch "$sources/apt/updated"
    fi
    rm -rf "$sources/$1.partial"
    mkdir "$sources/$1.partial"
    (cd "$sources/$1.partial" && apt-get "${apt[@]}" source --download-only "${@:2}" "$1")
}

# Only now does the package count as fetched.
keep_unpacked() {
    mv "$sources/$1.partial/unpacked" "$sources/$1"
    rm -r "$sources/$1.partial"
}

# Fetches and unpacks a source package, with Debian's patches, into $sources/NAME.
debian_source() {
    [[ -d $sources/$1 ]] && return
    fetch "$1"
    dpkg-source --no-check --no-copy "${@:2}" --extract "$sources/$1.partial"/*.dsc \
        "$sources/$1.partial/unpacked" >/dev/null
    keep_unpacked "$1"
}

# The same, but only the part of the package that is its makers' own.
upstream_source() {
    [[ -d $sources/$1 ]] && return
    # Debian's own part is not needed, so it does not matter if that alone cannot be had.
    fetch "$1" --tar-only || true
    mkdir "$sources/$1.partial/unpacked"
    tar -xf "$sources/$1.partial"/*.orig.tar.?z --strip-components=1 -C "$sources/$1.partial/unpacked"
    keep_unpacked "$1"
}

# usage: once NAME COMMAND...
once() {
    [[ -f $cache/$1.done ]] && return
    echo "Building $1; see $cache/$1.log" >&2
    mkdir -p "$cache"
    (
        trap 'tail -n 30 "$cache/$1.log" >&3' ERR
        set -E
        "${@:2}"
    ) 3>&2 >"$cache/$1.log" 2>&1
    touch "$cache/$1.done"
}

# usage: cmake_install NAME FOLDER [CMAKE OPTIONS]
cmake_install() {
    if [[ ! -f $cache/$1/build.ninja ]]; then
        cmake -S "$2" -B "$cache/$1" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_PREFIX_PATH="$prefix" \
            -DCMAKE_FIND_ROOT_PATH="$prefix" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
            "${@:3}"
    fi
    cmake --build "$cache/$1" --parallel "$cores"
    cmake --install "$cache/$1"
}

# usage: library PACKAGE[/FOLDER] [CMAKE OPTIONS]
# One that has no CMake files of its own has some in cmake/libraries.
library() {
    local name=${1%%/*} folder=$sources/$1
    debian_source "$name"
    if [[ -d cmake/libraries/$name ]]; then
        folder=$PWD/cmake/libraries/$name
    fi
    once "$name" cmake_install "$name" "$folder" -DSOURCE="$sources/$name" "${@:2}"
}

# Copies installed packages that are only headers, and so the same everywhere, with their CMake files.
headers() {
    dpkg-query --listfiles "$@" | sed -nE 's,^/usr/((include/|.*/cmake/).*\.[a-z]+)$,\1,p' |
        (cd /usr && xargs cp --parents --preserve=timestamps --target-directory "$prefix")
}

# All that the engine needs on every platform.
engine_libraries() {
    library zlib
    library libpng1.6 -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
    library libzstd/build/cmake -DZSTD_BUILD_{SHARED,PROGRAMS}=OFF \
        -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
    library xxhash
    library libmd
    library utf8proc
    library pcre2 -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
    # Windows must be told that it is no DLL.
    sed -i 's/^Cflags: -I[^ ]* *$/& -DPCRE2_STATIC/' "$prefix/lib/pkgconfig/libpcre2-8.pc"
    library highway -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    once tomlplusplus cmake_install tomlplusplus cmake/libraries/tomlplusplus
    headers nlohmann-json3-dev libfast-float-dev tao-pegtl-dev librandom123-dev
    ln -sfn /usr/include/boost "$prefix/include/boost"
}

# usage: licences FOLDER PACKAGE...
# Copies what Debian says of these source packages' copyrights.
licences() {
    local package
    mkdir -p "$1"
    for package in "${@:2}"; do
        cp "$sources/$package/debian/copyright" "$1/$package.txt"
    done
}

engine_licences() {
    licences "$1" zlib libpng1.6 libzstd xxhash libmd utf8proc pcre2 highway
    local package
    for package in libtomlplusplus nlohmann-json3 libfast-float tao-pegtl librandom123; do
        cp "/usr/share/doc/$package-dev/copyright" "$1/$package.txt"
    done
    # Debian's file lists thousands of Boost's authors before the licence itself.
    awk -v RS= '/^License: BSL-1.0\n/' /usr/share/doc/libboost1.*-dev/copyright >"$1/boost.txt"
}
