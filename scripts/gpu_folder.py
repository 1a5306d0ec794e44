"""Packs the graphics card's benchmark into a folder that needs only a driver to run."""

import re
import shutil
import subprocess
from pathlib import Path

from biotope_cli import PROGRAMS

LIMIT = 60e6

# A driver may need the machine's own C and C++ libraries, so ours are only for an older machine.
BASE = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s)\.so")
LAUNCHER = """#!/bin/sh
# usage: run [MOST AGENTS]
here=$(cd "$(dirname "$0")" && pwd)
export LC_ALL=C.UTF-8 LD_LIBRARY_PATH="$here/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
if ldd "$here/bench" 2>&1 | grep -q 'not found'; then
    exec "$here"/base/ld-linux* --library-path "$here/base:$LD_LIBRARY_PATH" "$here/bench" "$@"
fi
exec "$here/bench" "$@"
"""


def libraries_of(program: Path) -> set[Path]:
    listing = subprocess.run(["ldd", program], check=True, capture_output=True, text=True).stdout
    return set(map(Path, re.findall(r"(/\S+) \(0x", listing)))


def pack(folder: Path) -> int:
    """Returns its size in bytes."""
    shutil.rmtree(folder, ignore_errors=True)
    for part in "lib", "base":
        (folder / part).mkdir(parents=True)
    program = PROGRAMS / "biotope-gpu-bench"
    subprocess.run(["strip", "-o", folder / "bench", program], check=True)
    libraries = libraries_of(program)
    # These hand calls on to the driver. They are loaded on demand, and containers often lack them.
    system = next(path for path in libraries if path.name.startswith("libepoxy")).parent
    libraries |= {system / name for name in ("libEGL.so.1", "libOpenGL.so.0", "libGLdispatch.so.0")}
    # Drivers link to these, which the C library has absorbed.
    libraries |= {system / name for name in ("libdl.so.2", "librt.so.1", "libpthread.so.0")}
    for library in libraries:
        shutil.copy(library, folder / ("base" if BASE.match(library.name) else "lib"))
    (folder / "run").write_text(LAUNCHER)
    (folder / "run").chmod(0o755)
    size = sum(path.stat().st_size for path in folder.rglob("*"))
    if size > LIMIT:
        raise SystemExit(f"{folder} has {size / 1e6:.0f} MB, and should be under {LIMIT / 1e6:.0f}")
    return size
