"""What a browser needs to keep the game on a home screen: a manifest and a service worker."""

import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.translatable import _
from app.web import i18n
from app.web.addresses import Site
from app.web.middleware.security import allowed_by_hash
from app.web.pages.rendering import page_text
from app.web.services import App

router = APIRouter(include_in_schema=False)

_SUMMARY = _("Two sides of one card, one pile of blocks. Build it together, against the clock.")
_ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))


@router.get("/manifest.webmanifest")
async def manifest(request: Request, app: App) -> JSONResponse:
    language, base = i18n.language_of(request), Site.of(request).base
    icons = [
        {
            "src": f"{base}/static/{app.assets.build.version}/img/{name}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    content = {
        "name": "La Boca",
        "description": i18n.translations(language).gettext(_SUMMARY),
        "lang": language,
        "id": f"{base}/",
        "start_url": f"{base}/",
        "scope": f"{base}/",
        "display": "standalone",
        "theme_color": "#17313a",
        "background_color": "#17313a",
        "icons": icons,
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(request: Request, app: App) -> Response:
    """The offline page is a part of the script, so a browser replaces the two together.

    Browsers look here for a newer one, so this path can never change.
    """
    style, script, icon, street, worker = (
        app.assets.build.files[path].body.decode().replace("\r\n", "\n")
        for path in (
            "css/offline.css",
            "js/install/offline.js",
            "img/icon.svg",
            "img/street.svg",
            "js/install/worker.js",
        )
    )
    offline = {
        "page": page_text(
            request, "offline.html", style=style, script=script, icon=icon, street=street
        ),
        "policy": (
            f"default-src 'none'; script-src {allowed_by_hash(script)}; "
            f"style-src {allowed_by_hash(style)}; img-src data:; connect-src 'self'; "
            "base-uri 'none'; frame-ancestors 'none'"
        ),
    }
    return Response(f"self.offline = {json.dumps(offline)};{worker}", media_type="text/javascript")
