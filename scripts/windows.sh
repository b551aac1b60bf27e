#!/usr/bin/env bash
# `make windows`: installs the game for Windows' Python in .windows/, and tries it under Wine.
# Arguments are test paths, to run in place of the usual ones.
set -euo pipefail
cd "$(dirname "$0")/.."
here=$PWD/.windows
export WINEPREFIX=$here/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b"

command -v wine >/dev/null || scripts/apt.sh wine wine64
if [ ! -e "$here/python/python.exe" ]; then
    command -v micromamba >/dev/null || { echo "Install micromamba first." >&2; exit 1; }
    micromamba create -y -q -p "$here/python" --platform win-64 -c conda-forge python=3.11
    rm -rf "$here/python/lib"  # to Wine it would be the same folder as Lib
fi

rm -rf build "$here/work"
.venv/bin/uv pip install --quiet --python .venv/bin/python --python-version 3.11 \
    --python-platform x86_64-pc-windows-msvc --target "$here/python/Lib/site-packages" \
    --reinstall-package zero-year -c constraints.txt ".[report,web]" hypothesis psutil pytest

# Away from the source, the tests can only meet the game that was installed.
mkdir "$here/work"
cp -r docs tests pyproject.toml "$here/work"
.venv/bin/python scripts/windows_smoke.py "$here/python/python.exe" "$here/work" "$@"
