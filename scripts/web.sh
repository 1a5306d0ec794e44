# shellcheck shell=bash
# Sourced by the scripts that work on the web player: it gets their tools, and puts them on the path.
# shellcheck disable=SC2154

need_web_tools() {
    local tools=$PWD/build-web/tools
    if [[ ! -x $tools/bin/emcc ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "The web player is built with conda-forge's Emscripten. Install micromamba first." >&2
            return 1
        fi
        micromamba create --quiet --yes --prefix "$tools" --channel conda-forge emscripten=4.0.9 nodejs
    fi
    # After the system's, since it brings a Python and a Clang of its own.
    mkdir -p "$tools/first"
    ln -sf "$tools"/bin/{node,npm,npx} "$tools/first"
    PATH=$tools/first:$PATH:$tools/bin
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        npm --prefix web ci --silent
    fi
}
