"""The one release of Pyodide that sites are built with."""

# Exact, as the fast start rests on its private details.
# It uses wasm-gc even on iOS 18, which that can crash. `assets/engine/worker/webkit.js` prevents it.
VERSION = "314.0.8"
ABI = "2026_0"  # as in that release's pyodide-lock.json
DOWNLOADS = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LIBRARY = "python_stdlib.zip"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    LIBRARY: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
NOTICE = (
    f"Pyodide {VERSION} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
    "Its source is at https://github.com/pyodide/pyodide\n"
    "It contains CPython, under the PSF License: https://docs.python.org/3/license.html\n"
    "Its library is served without comments and docstrings, except in files that hold a notice.\n"
)
