"""The page's files, from assets/web, compressed once and kept in memory."""

import gzip
import hashlib
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import NamedTuple

from aiohttp import web

# Not from `mimetypes`: Windows takes its answers from the registry, where scripts can be text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class File(NamedTuple):
    kind: str
    plain: bytes
    packed: bytes
    tag: str

    def answer(self, request: web.Request) -> web.Response:
        """A browser asks each time whether its copy is good, so no script outlives an upgrade."""
        headers = {
            "ETag": f'W/"{self.tag}"',
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        if any(held.value == self.tag for held in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self.kind
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.plain, headers=headers)


def _under(folder: Traversable, prefix: str) -> Iterator[tuple[str, File]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _under(entry, f"{prefix}{entry.name}/")
        elif kind := TYPES.get(PurePosixPath(entry.name).suffix):
            plain = entry.read_bytes()
            tag = hashlib.sha256(plain).hexdigest()[:20]
            yield prefix + entry.name, File(kind, plain, gzip.compress(plain, mtime=0), tag)


def load_files() -> dict[str, File]:
    """By path. Nothing else can be served."""
    return dict(_under(files("assets") / "web", ""))
