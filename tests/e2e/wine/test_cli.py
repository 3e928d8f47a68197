"""The command lines on Windows, and whom wss:// trusts."""

import contextlib
import hashlib
import select
import socket
import socketserver
import ssl
import struct
import subprocess
import threading
from collections.abc import Iterator
from pathlib import Path

from harness.programs import LOOPBACK, run
from harness.server import Server
from wine.machine import Programs, windows_path


def test_a_seed_makes_the_same_bytes_as_on_linux(windows: Programs, tmp_path: Path) -> None:
    cli = windows.folder / "isosweep-cli.exe"
    words = "generate --width 30 --height 16 --mines 99 --start 3,3 --no-guess --seed 7".split()
    board = windows.machine.output(cli, *words)
    assert board == run("isosweep-cli", *words).stdout.encode()
    text, mbf = tmp_path / "내 판.txt", tmp_path / "linux.mbf"
    text.write_bytes(board)
    run("isosweep-cli", "convert", text, mbf)
    assert b"\n" in mbf.read_bytes()
    assert windows.machine.output(cli, "convert", windows_path(text), "--to", "mbf") == mbf.read_bytes()


def test_the_client_answers_without_a_console(windows: Programs) -> None:
    client = windows.folder / "isosweep.exe"
    assert b"--replay" in windows.machine.output(client, "--help")
    refused = windows.machine.run(client, "--size", "1x1")
    assert refused.returncode == 1 and refused.stderr.startswith(b"isosweep: --size")


@contextlib.contextmanager
def tls_in_front_of(server: Server, certificate: Path, key: Path) -> Iterator[int]:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with (contextlib.suppress(OSError), context.wrap_socket(self.request, server_side=True) as outer,
                  socket.create_connection((LOOPBACK, server.port)) as inner):
                while True:
                    source = select.select([outer, inner], [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    (inner if source is outer else outer).sendall(data)

    with socketserver.ThreadingTCPServer((LOOPBACK, 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever).start()
        try:
            yield relay.server_address[1]
        finally:
            relay.shutdown()


def test_wss_trusts_what_the_system_does(windows: Programs, server: Server, tmp_path: Path) -> None:
    def certify(name: str, *more: str) -> None:
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={name}",
                        "-keyout", f"{name}.key", "-out", f"{name}.pem", *more], cwd=tmp_path, check=True)

    certify("authority")
    certify("localhost", "-CA", "authority.pem", "-CAkey", "authority.key", "-addext", "subjectAltName=DNS:localhost",
            "-addext", "basicConstraints=CA:FALSE")
    with tls_in_front_of(server, tmp_path / "localhost.pem", tmp_path / "localhost.key") as port:
        def play(host: str) -> subprocess.CompletedProcess[bytes]:
            return windows.machine.run(windows.folder / "isosweep-cli.exe", "bot", f"wss://{host}:{port}",
                                       "--seconds", "2")

        assert b"certificate" in play("localhost").stderr
        # The registry holds a certificate as a list of properties: 3 is its hash, and 32 the thing itself.
        root = ssl.PEM_cert_to_DER_cert((tmp_path / "authority.pem").read_text())
        digest = hashlib.sha1(root).digest()
        blob = b"".join(struct.pack("<3I", kind, 1, len(value)) + value for kind, value in [(3, digest), (32, root)])
        key = rf"HKLM\Software\Microsoft\SystemCertificates\Root\Certificates\{digest.hex().upper()}"
        windows.machine.output("reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex(), "/f")
        trusted = play("localhost")
        assert trusted.returncode == 0, trusted
        assert b"mismatch" in play(LOOPBACK).stderr
