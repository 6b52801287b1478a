"""A stand-in for the service that cloudflared updates itself from, and the site of its builds."""

import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

# So that a download has several chunks.
_PADDING = b"#" * 400_000 + b"\n"


class Releases(ThreadingHTTPServer):
    """`fault` is `wrong`, `cut`, `gone`, `unknown_system` or `not_json`."""

    def __init__(self, program):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.program, self.fault, self.is_packed = program + _PADDING, None, False
        self.asked = []
        self.second_half = threading.Event()
        """Clear it to hold a download halfway."""
        self.second_half.set()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.second_half.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A download that is cancelled breaks the pipe."""

    def release(self):
        if self.fault == "unknown_system":
            return {"error": "no release found for this system"}
        name = "cloudflared.tgz" if self.is_packed else "cloudflared"
        checksum = hashlib.sha256(self.program).hexdigest()
        found = {"url": f"{self.url}/releases/{name}", "checksum": checksum, "version": "2026.9.1"}
        return found | {"compressed": self.is_packed, "shouldUpdate": True, "userMessage": ""}

    def file(self):
        program = self.program + (b"# altered\n" if self.fault == "wrong" else b"")
        if not self.is_packed:
            return program
        member, archive = tarfile.TarInfo("cloudflared"), io.BytesIO()
        member.size = len(program)
        with tarfile.open(fileobj=archive, mode="w:gz") as packed:
            packed.addfile(member, io.BytesIO(program))
        return archive.getvalue()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, address = self.server, urlsplit(self.path)
        if address.path == "/":
            site.asked.append(dict(parse_qsl(address.query)))
            release = "<html>" if site.fault == "not_json" else json.dumps(site.release())
            self._begin(200, len(release))
            self.wfile.write(release.encode())
        elif address.path.startswith("/releases/"):  # as GitHub does
            self._begin(404 if site.fault == "gone" else 302, 0, location="/file")
        else:
            file = site.file()
            self._begin(200, len(file))
            self.wfile.write(file[: len(file) // 2])
            site.second_half.wait()
            if site.fault != "cut":
                self.wfile.write(file[len(file) // 2 :])

    def _begin(self, status, length, **headers):
        self.send_response(status)
        for name, value in {"content-length": str(length), **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
