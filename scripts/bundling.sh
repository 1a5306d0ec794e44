# shellcheck shell=bash
# Sourced by the scripts that put Debian's libraries into a package for Linux.

# usage: libraries_of PATTERN FILE...
# The paths of the libraries that the files need, and that those need, short of any whose names match.
libraries_of() {
    local -A seen
    local waiting=("${@:2}") name path
    while ((${#waiting[@]} > 0)); do
        for name in $(patchelf --print-needed "${waiting[0]}" | grep -vE "^($1)\.so"); do
            [[ -v seen[$name] ]] && continue
            seen[$name]=1
            path=$(ldd "${waiting[0]}" | awk -v name="$name" '$1 == name { print $3 }')
            echo "$path"
            waiting+=("$path")
        done
        waiting=("${waiting[@]:1}")
    done
}

# usage: bundled_licences FOLDER LIBRARY...
# Of those libraries, and of what is compiled into the programs and the web player.
bundled_licences() {
    local library package packages=(libasmjit-dev libcli11-dev pybind11-dev)
    mkdir -p "$1"
    cp build-web/licences/* "$1"
    common_licences "$1"
    for library in "${@:2}"; do
        library=$(realpath "$library")
        packages+=("$(dpkg-query --search "*${library#/usr}" | sed -n '1s/:.*//p')")
    done
    for package in "${packages[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$1/$package.txt"
        dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$package"
    done | sort -u >"$1/debian-sources.txt"
}
