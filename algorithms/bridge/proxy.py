"""QGIS's proxy settings, as the environment variables that pip and the Hub's client read."""

from __future__ import annotations

import os
import re
from functools import partial
from urllib.parse import quote

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtNetwork import QNetworkProxy, QNetworkProxyFactory, QNetworkProxyQuery

from ..common.proxy import Variables, use_proxy_from

_KINDS = QNetworkProxy.ProxyType
_SCHEMES = {
    _KINDS.HttpProxy: "http",
    _KINDS.HttpCachingProxy: "http",
    _KINDS.Socks5Proxy: "socks5h",
}
_OUTSIDE = "https://huggingface.co"  # a system's proxy script wants to know the destination
_HOST = re.compile(r"(?:\w+://)?([\w.-]+)(?:[:/].*)?")


def share_proxy() -> None:
    """On the main thread, whose manager alone follows changes in QGIS's options."""
    use_proxy_from(partial(_variables, QgsNetworkAccessManager.instance()))


def _variables(manager: QgsNetworkAccessManager) -> Variables:
    # It has the user and the password, also those of an authentication configuration.
    proxy = login = QNetworkProxy(manager.fallbackProxy())
    if manager.useSystemProxy():
        query = QNetworkProxyQuery(QUrl(_OUTSIDE))
        proxy = next(iter(QNetworkProxyFactory.systemProxyForQuery(query)), proxy)
        login = login if login.user() else proxy
    if proxy.type() not in _SCHEMES or not proxy.hostName():
        return {}
    # People type the scheme into the host's field too.
    host = proxy.hostName().strip().rpartition("://")[2].rstrip("/")
    host = f"[{host}]" if host.count(":") > 1 and "[" not in host else host
    user = f"{quote(login.user(), '')}:{quote(login.password(), '')}@" if login.user() else ""
    port = f":{proxy.port()}" if proxy.port() else ""
    url = f"{_SCHEMES[proxy.type()]}://{user}{host}{port}"
    # QGIS lists the starts of URLs, where the variable can hold only hosts.
    listed = (
        _HOST.fullmatch(each.strip()) for each in manager.noProxyList() + manager.excludeList()
    )
    direct = [os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")]
    direct += (found[1] for found in listed if found)
    return {"HTTP_PROXY": url, "HTTPS_PROXY": url, "NO_PROXY": ",".join(filter(None, direct))}
