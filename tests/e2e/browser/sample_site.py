"""A folder shaped like the browser client's, for tests of serving that need no Emscripten."""

import gzip
from pathlib import Path

PAGE = '<!doctype html><base href="./"><title>Sample</title>'
PROGRAM = "isosweep-0123456789abcdef.wasm"
# Larger than the buffers of a loopback socket.
PROGRAM_BYTES = b"\0asm" * (4 << 20)


def sample_site(parent: Path) -> Path:
    folder = parent / "site"
    folder.mkdir(parents=True)
    (folder / "index.html").write_text(PAGE)
    (folder / PROGRAM).write_bytes(PROGRAM_BYTES)
    (folder / f"{PROGRAM}.gz").write_bytes(gzip.compress(PROGRAM_BYTES, 1))
    return folder
