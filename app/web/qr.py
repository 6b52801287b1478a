"""QR codes. A worker draws them, since each takes as long as several moves."""

from functools import partial
from io import BytesIO

import segno
from fastapi import Request
from sqlmodel import Session

from app.web.services import services_of


async def svg_of(request: Request, url: str) -> str:
    return await services_of(request).lane.read(request, partial(_draw, url))


def _draw(url: str, _session: Session) -> str:
    image = BytesIO()
    qr = segno.make_qr(url, error="m")
    qr.save(image, kind="svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return image.getvalue().decode()
