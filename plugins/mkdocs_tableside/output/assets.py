"""The scripts, styles and icons. Their folder is named by a hash of them all, so none is ever stale."""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from mkdocs_tableside.messages import _, for_scripts
from mkdocs_tableside.runtime.archives import Archives, digest
from tableside._html.tags import as_json
from tableside._language import lang, wording

ROOT = "tableside"  # the folder in the built site
_SOURCE = Path(__file__).parents[1] / "assets"
# One of these is served from the site's root instead.
SERVICE_WORKER = _SOURCE / "offline" / "service-worker.js"
RELEASE_WORKER = _SOURCE / "offline" / "release-worker.js"
_BUILD_MODULE = "lib/build.js"
# Every page has these, joined in this order, so a later sheet wins a tie. `head.py` lists the others.
_STYLES = (
    "styles/base.css",
    "material/overrides.css",
    "styles/pieces.css",
    "styles/scenes.css",
    "styles/maps.css",
    "material/dark.css",
    "styles/forms.css",
    "styles/tools.css",
    "styles/examples.css",
    "styles/ask.css",
    "styles/switch.css",
    "styles/pages.css",
    "styles/entries.css",
    "styles/setup.css",
    "styles/lookup.css",
    "styles/rulings.css",
    "styles/notices.css",
)
_ASK_LANGUAGES = {"de": "ask/german.js", "it": "ask/italian.js"}  # as in `ask/passages.js`
_LOOK = "material/look.css"
_TRANSLATED = "styles/translated.css"
_COMMENT_LINES = re.compile(rb"^ *(?://.*|/\*\*(?s:(?!\*/).)*\*/)$", re.MULTILINE)
_COMMENTS_IN_LINES = re.compile(rb"/\*\* @\w+ .*?\*/ ?|(?<=[;{,]) // .*")  # casts, and remarks after code
_STYLE_PADDING = re.compile(r"/\*.*?\*/|^ +|(?<=[{};,])\n+", re.DOTALL | re.MULTILINE)  # comments and layout
_INDENTS = re.compile(rb"^ +", re.MULTILINE)
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, bytes]
    styles: Mapping[str, str] = field(default_factory=dict)  # every sheet, for a page to hold in its head

    @cached_property
    def folder(self) -> str:
        """From the site's root."""
        return f"{ROOT}/{digest(*self.files.values(), *map(str.encode, self.styles.values()))}"

    @cached_property
    def _imports(self) -> dict[str, frozenset[str]]:
        return {name: _imports_of(name, data) for name, data in self.files.items() if name.endswith(".js")}

    def modules_loaded(self, *entries: str) -> list[str]:
        """These scripts and all that they import, except on demand.

        >>> files = {"a/a.js": b'import { b } from "../b.js";', "b.js": b'import("./c.js");'}
        >>> Assets(files).modules_loaded("a/a.js")
        ['a/a.js', 'b.js']
        """
        found: set[str] = set()
        waiting = set(entries)
        while waiting:
            module = waiting.pop()
            found.add(module)
            waiting |= self._imports[module] - found
        return sorted(found)


def gather_assets(
    archives: Archives,
    pages: Iterable[str],
    written: Mapping[str, bytes],
    *,
    look: bool,
    material_is_known: bool,
) -> Assets:
    """`pages` holds the address of each, from the site's root. `written` replaces placeholder modules."""
    paths = [*_SOURCE.rglob("*.js"), *_SOURCE.glob("icons/*.png")]
    paths.remove(SERVICE_WORKER)
    paths.remove(RELEASE_WORKER)
    for language, module in _ASK_LANGUAGES.items():
        if language != wording()["language"].partition("-")[0]:
            paths.remove(_SOURCE / module)
    files = {path.relative_to(_SOURCE).as_posix(): _as_served(path) for path in sorted(paths)}
    styles = {
        path.relative_to(_SOURCE).as_posix(): _worded(_STYLE_PADDING.sub("", path.read_text("utf-8")))
        for path in sorted(_SOURCE.rglob("*.css"))
    }
    shared = [*_STYLES, *([_LOOK] if look else []), *([_TRANSLATED] if lang() else [])]
    files["tableside.css"] = "".join(styles[name] for name in shared).encode()
    known = {
        "BOOT": archives.boot,
        "PAGES": sorted(pages),
        "MATERIAL_IS_KNOWN": material_is_known,
        "MESSAGES": for_scripts(),
        "PLURALS": wording()["plurals"],
        "LANGUAGE": wording()["language"],
    }
    files[_BUILD_MODULE] = _build_module(known)
    return Assets({**files, **written}, styles)


def write_assets(site: Path, assets: Assets, archives: Archives) -> None:
    files = {f"{assets.folder}/{name}": data for name, data in assets.files.items()}
    files |= {f"{ROOT}/{name}": data for name, data in archives.files()}
    for name, data in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)


def _worded(sheet: str) -> str:
    """A style sheet, with the few words that it shows in the site's language."""
    words = {
        "Out of date: working it out…": _("Out of date: working it out…"),
        "Out of date": _("Out of date"),
        "Check: ": _("Check:") + " ",
    }
    for english, worded in words.items():
        quoted = json.dumps(worded, ensure_ascii=False).replace("<", r"\3c ")
        sheet = sheet.replace(f'content: "{english}"', f"content: {quoted}")
    return sheet


def _as_served(path: Path) -> bytes:
    """Comments and indents are much of our scripts' weight. Vendored ones keep theirs, for the licences."""
    data = path.read_bytes()
    if path.suffix != ".js" or path.parent.name == "vendor":
        return data
    return _stripped(data)


@lru_cache(maxsize=1024)  # so that `mkdocs serve` strips each script once
def _stripped(script: bytes) -> bytes:
    """Lines keep their numbers.

    >>> _stripped(b'  f(/** @type {URL} */ ("http://a")); // why')
    b'f(("http://a"));'
    """
    code = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)
    return _INDENTS.sub(b"", _COMMENTS_IN_LINES.sub(b"", code))


@lru_cache(maxsize=1024)
def _imports_of(name: str, script: bytes) -> frozenset[str]:
    paths = _STATIC_IMPORT.findall(script.decode())
    return frozenset(posixpath.normpath(f"{name}/../{path}") for path in paths)


def _build_module(known: Mapping[str, object]) -> bytes:
    """What the scripts need to know of this build. The source of `_BUILD_MODULE` describes each value."""
    up_to_site = posixpath.relpath(".", posixpath.dirname(f"{ROOT}/hash/{_BUILD_MODULE}"))
    lines = [
        f'export const SITE = new URL("{up_to_site}/", import.meta.url);',
        f'export const DOWNLOADS = new URL("{ROOT}/", SITE);',
        *(f"export const {name} = {as_json(value)};" for name, value in known.items()),
    ]
    return "\n".join(lines).encode()
