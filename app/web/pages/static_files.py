"""The files that pages load."""

from fastapi import APIRouter, Request, Response

from app.web.middleware.errors import not_found
from app.web.services import App

router = APIRouter(include_in_schema=False)


@router.get("/static/{version}/{path:path}")
async def static_file(version: str, path: str, request: Request, app: App) -> Response:
    asset = app.assets.build.files.get(path)
    # Pictures outlive a version, for the sake of link previews. Code must not be mixed.
    current = version == app.assets.build.version
    if asset is None or not (current or asset.media_type.startswith("image/")):
        raise not_found()
    headers = {"vary": "accept-encoding"}
    if current:
        headers["cache-control"] = "public, max-age=31536000, immutable"
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(asset.body, headers=headers, media_type=asset.media_type)
    headers["content-encoding"] = "gzip"
    return Response(asset.gzipped, headers=headers, media_type=asset.media_type)
