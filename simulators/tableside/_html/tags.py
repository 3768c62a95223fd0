"""HTML from nested calls. Text is escaped unless it is already `Html`."""

import json
from collections.abc import Iterable
from functools import lru_cache


class Html(str):
    """Text that is safe to put in a page as it is."""

    def __html__(self) -> str:
        """Tells a template not to escape it again."""
        return self


Content = str | Iterable["Content"] | None


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def _written(content: Iterable[Content]) -> str:
    text = ""
    for part in content:
        if type(part) is Html:
            text += part
        elif isinstance(part, str):
            text += escape(part)
        elif part:
            text += _written(part)
    return text


def join(*content: Content) -> Html:
    return Html(_written(content))


def tag(element: str, classes: str = "", /, *content: Content, **attributes: object) -> Html:
    """`data_x=...` becomes `data-x`. True gives a bare attribute; None and False give none."""
    written = _attribute("class", classes) if classes else ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            written += f" {key.replace('_', '-')}" if value is True else _attribute(key, str(value))
    if element in ("input", "link", "meta"):
        return Html(f"<{element}{written}>")
    return Html(f"<{element}{written}>{_written(content)}</{element}>")


@lru_cache(maxsize=4096)  # a page repeats most of them
def _attribute(key: str, value: str) -> str:
    return f' {key.replace("_", "-")}="{escape(value)}"'


def button(classes: str, *content: Content, **attributes: object) -> Html:
    return tag("button", classes, *content, type="button", **attributes)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
