"""A web server on loopback that answers range requests, as cloud storage does.

It is a process of its own, because QGIS holds the interpreter while it opens a layer.
"""

import re
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


@contextmanager
def serving(folder):
    command = [sys.executable, __file__]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"http://127.0.0.1:{server.stdout.readline().strip()}"
        finally:
            server.kill()


class Ranges(BaseHTTPRequestHandler):
    def do_HEAD(self):
        path = Path(Path(self.path.partition("?")[0]).name)
        if not path.is_file():
            self.send_error(404)
            return b""
        whole = path.read_bytes()
        asked = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        start = int(asked[1]) if asked else 0
        part = whole[start : int(asked[2]) + 1] if asked else whole
        self.send_response(206 if asked else 200)
        self.send_header("Content-Length", len(part))
        self.send_header("Content-Range", f"bytes {start}-{start + len(part) - 1}/{len(whole)}")
        self.end_headers()
        return part

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", 0), Ranges)
    print(server.server_port, flush=True)
    server.serve_forever()
