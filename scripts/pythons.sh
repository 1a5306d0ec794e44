# shellcheck shell=bash
# Sourced by the scripts that work on the wheels: the Pythons that they are for, from conda-forge.
# shellcheck disable=SC2034

pythons=(3.11 3.12 3.13)
build_tools=(scikit-build-core "pybind11>=2.13,<3")
# So that a copy of the source elsewhere need not be compiled again.
export CCACHE_BASEDIR=/

# Sets `tools` to a folder with that version of Python.
need_python() {
    tools=$PWD/build-python/tools/$1
    if [[ ! -x $tools/bin/auditwheel ]]; then
        micromamba create --quiet --yes --prefix "$tools" --channel conda-forge "python=$1" pip \
            python-build auditwheel "${build_tools[@]}"
    fi
}
