# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that they need, and how to get them.
# shellcheck disable=SC2034

build_packages=(g++ cmake make ninja-build ccache pkg-config qt6-base-dev libqt6opengl6-dev
    qt6-svg-dev qt6-qpa-plugins libgl-dev libgl1-mesa-dri libqcustomplot-dev libhwy-dev
    librandom123-dev libzstd-dev libxxhash-dev libpng-dev libtomlplusplus-dev libcli11-dev
    libboost-graph-dev fonts-dejavu-core  qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-translations-l10n tao-pegtl-dev libqscintilla2-qt6-dev pybind11-dev python3-dev
    python3-numpy python3-pandas libepoxy-dev nlohmann-json3-dev libutf8proc-dev libfast-float-dev
    libpcre2-dev libmd-dev libasmjit-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xauth graphviz
    ffmpeg openmpi-bin python3-biopython python3-distributed python3-joblib
    python3-pytest file dpkg-dev desktop-file-utils appstream locales)
cross_packages=(cmake ninja-build ccache pkg-config dpkg-dev python3 libboost-graph-dev librandom123-dev
    libtomlplusplus-dev nlohmann-json3-dev libfast-float-dev tao-pegtl-dev)
lint_packages=(clang-format-19 clang-22 clang-tidy-22 shellcheck mypy python3
    g++-mingw-w64-x86-64-posix)

# Debian 13 has moved the plugin that draws the icons into a package of its own.
if grep -qsE '^(1[3-9]\.|.*/sid)' /etc/debian_version && grep -qsx 'ID=debian' /etc/os-release; then
    build_packages+=(qt6-svg-plugins)
fi

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Configures build/ with the given options. A folder that exists keeps its generator.
configure() {
    local generator=()
    if [[ ! -f build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -B build "${generator[@]}" -DCMAKE_BUILD_TYPE=Release --log-level=WARNING "$@"
}

# Copies the full texts, to which Debian's files of copyrights refer.
common_licences() {
    cp --dereference --recursive /usr/share/common-licenses "$1"
}

# Those of Qt's own translations that a package needs.
qt_languages=(de es pt_BR)
version=$(sed -nE 's/^project\(Biotope VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
cores=$(getconf _NPROCESSORS_ONLN)
