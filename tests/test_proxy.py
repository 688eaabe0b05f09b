"""Downloads under QGIS's proxy settings. The proxy, the index and the Hub are one local server."""

import base64
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from qgis.core import QgsApplication, QgsAuthMethodConfig, QgsNetworkAccessManager, QgsSettings

from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.common.packages import PACKAGES
from spectravox.algorithms.common.proxy import proxy_variables
from spectravox.algorithms.core.features.pretrained.weights import named_weights
from spectravox.algorithms.toolbox import installpackages
from support.wheels import offline_pip, write_wheel

USER, PASSWORD = "office\\ana", "s3cret p@ss/:#"
LOGIN = "Basic " + base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()


class StandIn(BaseHTTPRequestHandler):
    """It forwards nothing. A request that is meant for a proxy has a whole URL as its path."""

    def do_GET(self):
        is_proxied, wheel = self.path.startswith("http"), self.server.wheel
        self.server.seen.append(self.headers["Proxy-Authorization"] if is_proxied else "direct")
        link = f'<a href="/{wheel.name}">{wheel.name}</a>'.encode()
        body = wheel.read_bytes() if self.path.endswith(".whl") else link
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def do_CONNECT(self):
        self.server.seen.append(self.headers["Proxy-Authorization"])
        self.send_error(407)

    def do_HEAD(self):
        self.server.seen.append(self.headers["Proxy-Authorization"])
        self.send_error(404)

    def log_message(self, *_):
        pass


def set_proxy(**values):
    """As the Options dialog does."""
    for key, value in values.items():
        QgsSettings().setValue(f"proxy/{key}", value)
    QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()


@pytest.fixture
def server(study, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.seen, server.wheel = [], write_wheel(study.folder / "wheels", "svx_far")
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        index = {"PIP_NO_INDEX": "0", "PIP_INDEX_URL": server.url, "PIP_EXTRA_INDEX_URL": ""}
        others = {"PIP_NO_CACHE_DIR": "1", "no_proxy": "", "NO_PROXY": ""}
        for name, value in (offline_pip(study.out) | index | others).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(sys, "path", [*sys.path])
        monkeypatch.setitem(PACKAGES, "svx_far", "svx_far")
        monkeypatch.setattr(installpackages, "packages_folder", lambda: study.folder / "private")
        set_proxy(
            proxyEnabled=True,
            proxyType="HttpProxy",
            proxyHost="127.0.0.1",
            proxyPort=str(server.server_port),
            proxyUser=USER,
            proxyPassword=PASSWORD,
        )
        yield server
        QgsSettings().remove("proxy")
        set_proxy()
        server.shutdown()


def test_the_installer_logs_in_to_the_proxy(study, server):
    study.run("installpackages", PACKAGES="svx_far")
    assert set(server.seen) == {LOGIN}
    assert list(study.folder.glob("private/*/svx_far"))


def test_an_excluded_index_is_reached_directly(study, server):
    set_proxy(noProxyUrls=["", f"{server.url}/"])
    study.run("installpackages", PACKAGES="svx_far")
    assert set(server.seen) == {"direct"}


def test_a_refusal_is_explained_and_the_password_is_nowhere(study, server, monkeypatch):
    commands, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda c, **k: commands.append(c) or start(c, **k))
    monkeypatch.setenv("PIP_INDEX_URL", server.url.replace("http", "https"))
    message = study.refusal("installpackages", PACKAGES="svx_far")
    assert set(server.seen) == {LOGIN}
    assert "check the network and the proxy" in message
    assert commands
    assert "s3cret" not in f"{message} {commands}"


def test_weights_are_asked_for_through_the_proxy(study, server, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    for name in ("HF_HOME", "SPECTRAVOX_FEATURE_CACHE"):
        monkeypatch.setenv(name, str(study.folder))
    with pytest.raises(UserError, match="some/model"):
        named_weights("some/model", Feedback())
    assert set(server.seen) == {LOGIN}


def test_an_authentication_configuration_gives_the_login(server):
    manager, login = QgsApplication.authManager(), QgsAuthMethodConfig("Basic")
    login.setName("proxy")
    login.setConfigMap({"username": "bo", "password": "a@b"})
    manager.setPasswordHelperEnabled(False)  # or QGIS would use the system's wallet
    assert manager.setMasterPassword("master", True)
    _, login = manager.storeAuthenticationConfig(login)
    set_proxy(authcfg=login.id())
    assert proxy_variables()["HTTPS_PROXY"] == server.url.replace("//", "//bo:a%40b@")


def test_a_proxy_that_is_turned_off_leaves_the_environment_alone(server):
    set_proxy(proxyEnabled=False)
    assert not proxy_variables()
