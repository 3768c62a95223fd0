"""Python's whole library, as a site serves it: every module, without its comments and docstrings.

Only the plain start reads it, but every device that saves the site fetches it.
"""

import contextlib
import hashlib
import io
import re
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mkdocs_tableside.runtime.fetch import cache_folder
from mkdocs_tableside.runtime.pin import LIBRARY, SHA256

# The build's Python may be too old to parse the browser's. A pattern will do for files that are pinned,
# and a test compares their syntax trees.
_LONG_TEXT = rb'"""(?:[^"\\]++|\\.|"(?!""))*+"""' + rb"|'''(?:[^'\\]++|\\.|'(?!''))*+'''"
_SHORT_TEXT = rb'"(?:[^"\\\n]++|\\.)*+"' + rb"|'(?:[^'\\\n]++|\\.)*+'"
_TEXT_OR_COMMENT = re.compile(rb"(?P<long>%b)|%b|(?P<comment>#[^\n]*)" % (_LONG_TEXT, _SHORT_TEXT), re.DOTALL)
_PYODIDES_OWN = ("pyodide/", "_pyodide/")  # they read their own docstrings


def whole_library(pyodide: Path) -> bytes:
    """It is made once, and kept beside the bytecode."""
    made_from = hashlib.sha256(Path(__file__).read_bytes() + SHA256[LIBRARY].encode()).hexdigest()[:12]
    cached = cache_folder() / "bytecode" / f"whole-library-{made_from}.zip"
    with contextlib.suppress(OSError):
        return cached.read_bytes()
    library = _stripped(pyodide / LIBRARY)
    with contextlib.suppress(OSError):  # a cache may be read-only
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            Path(scratch, cached.name).write_bytes(library)
            Path(scratch, cached.name).replace(cached)
    return library


def _stripped(stock: Path) -> bytes:
    data = io.BytesIO()
    with ZipFile(stock) as old, ZipFile(data, "w") as new:
        for name in old.namelist():
            source = old.read(name)
            has_a_notice = b"copyright" in source.lower()  # its licence may ask for that to be kept
            if name.endswith(".py") and not name.startswith(_PYODIDES_OWN) and not has_a_notice:
                source = _TEXT_OR_COMMENT.sub(_what_is_kept, source)
            new.writestr(ZipInfo(name), source, ZIP_DEFLATED)
    return data.getvalue()


def _what_is_kept(found: re.Match[bytes]) -> bytes:
    if found["comment"]:
        return b""
    return b'""' if found["long"] and _is_a_docstring(found) else found[0]


def _is_a_docstring(text: re.Match[bytes]) -> bool:
    """It has its lines to itself, and follows a colon or nothing but comments."""
    above, _, indent = text.string[: text.start()].rpartition(b"\n")
    if indent.strip() not in (b"", b"r") or not text.string.startswith(b"\n", text.end()):
        return False
    if indent.startswith(b" "):
        return above.rstrip().endswith(b":")
    return not re.search(rb"^[^#\n]", above, re.MULTILINE)
