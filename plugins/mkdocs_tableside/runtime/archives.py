"""Packs the engine and each game for the browser. Each name holds a hash of its source, so none is stale."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path

import tableside
from mkdocs_tableside.runtime import bytecode, pin
from mkdocs_tableside.runtime.imports import files_of, standard_modules_in
from mkdocs_tableside.runtime.library import whole_library
from tableside._site import FROM_THE_SITE, FromTheSite

_ENGINE = Path(tableside.__file__).parent
_PYODIDE = f"pyodide-{pin.VERSION}/"
_COMPILER = b"".join([pin.VERSION.encode(), *map(Path.read_bytes, sorted(bytecode.SCRIPTS.glob("*.*")))])

Files = Mapping[str, bytes]


@dataclass(frozen=True)
class _Job:
    """Something for Node to compile."""

    name: str
    data: bytes
    uncompiled: bytes  # to send if the job cannot be done

    @property
    def address(self) -> str:
        # Not ".gz", which some hosts would unpack on the way.
        return f"engine/{Path(self.name).stem}.bin"


@dataclass(frozen=True)
class Archives:
    """All that a browser needs to run a site's games. A site with no simulator has none."""

    of_game: Mapping[str, str] = field(default_factory=dict)  # the address of each, by slug
    boot: Mapping[str, str] = field(default_factory=dict)  # what the worker needs to know
    _pyodide: Path | None = None
    _jobs: tuple[_Job, ...] = ()
    _compiled: Future[dict[str, Path]] | None = None

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Waits for the compiler. An archive is gzipped: bytecode if Node could make it, or else source."""
        if not (self._pyodide and self._compiled):
            return
        for name in pin.SHA256:
            data = (
                whole_library(self._pyodide) if name == pin.LIBRARY else (self._pyodide / name).read_bytes()
            )
            # Stock nginx has no type for ".mjs", and a browser refuses a module without one.
            yield _PYODIDE + name.replace(".mjs", ".js"), data
        yield f"{_PYODIDE}NOTICE.txt", pin.NOTICE.encode()
        compiled = self._compiled.result()
        for job in self._jobs:
            if job.name in compiled:
                yield job.address, compiled[job.name].read_bytes()
            else:
                yield job.address, gzip.compress(job.uncompiled, mtime=0)


def pack(folders: Mapping[str, Path], site: Mapping[str, FromTheSite], pyodide: Path) -> Archives:
    """`folders` holds the simulators, and `site` every game that runs. Compiling goes on meanwhile."""
    engine_files = _engine_files()
    game_files = {slug: _game_files(slug, folders.get(slug), said) for slug, said in site.items()}
    core = _archive_job("core", engine_files)
    games = {slug: _archive_job(slug.replace("-", "_"), files) for slug, files in game_files.items()}
    library = _library_job([engine_files, *game_files.values()], pyodide)
    jobs = (*games.values(), core, library)
    return Archives(
        of_game={slug: job.address for slug, job in games.items()},
        boot={"pyodide": _PYODIDE, "abi": pin.ABI, "core": core.address, "library": library.address},
        _pyodide=pyodide,
        _jobs=jobs,
        _compiled=bytecode.compiled(pyodide, {job.name: job.data for job in jobs}),
    )


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def archive(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip that is the same for the same files. A browser's are gzipped whole, which is a fifth smaller."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(zipfile.ZipInfo(name), files[name], compression)
    return data.getvalue()


def _read(paths: Mapping[str, Path]) -> Files:
    return {name: path.read_bytes() for name, path in paths.items()}


def _game_files(slug: str, folder: Path | None, said: FromTheSite) -> Files:
    files = _read(files_of(folder)) if folder else {}
    return {**files, f"{slug}{FROM_THE_SITE}": json.dumps(said).encode()} if any(said.values()) else files


def _engine_files() -> Files:
    paths = [path for path in _ENGINE.rglob("*.py") if _ENGINE / "games" not in path.parent.parents]
    return _read({path.relative_to(_ENGINE.parent).as_posix(): path for path in paths})


def _archive_job(name: str, files: Files) -> _Job:
    data = archive(files)
    stem = name if name.isascii() else "game"
    return _Job(f"{stem}-{digest(_COMPILER, data)}.zip", data, uncompiled=data)


def _library_job(archives: list[Files], pyodide: Path) -> _Job:
    """The standard library, trimmed to what these archives import."""
    modules: set[str] = set()
    for files in archives:
        for name, source in files.items():
            if name.endswith(".py"):
                modules |= standard_modules_in(source)
    listed = " ".join(sorted(modules)).encode()
    stock = (pyodide / pin.LIBRARY).read_bytes()
    return _Job(f"library-{digest(_COMPILER, listed)}.imports", listed, uncompiled=stock)
