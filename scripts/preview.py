"""Draw static/img/preview.png, the picture that chat apps show beside a link.

Chromium draws it with the game's own code, from files alone. Run: python scripts/preview.py
"""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Template
from playwright.sync_api import Route, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "static/img/preview.png"
PAGE = """<!doctype html>
<link rel="stylesheet" href="/static/css/base.css">
<link rel="stylesheet" href="/static/css/blocks.css">
<style>
  body { background: var(--sky); overflow: hidden }
  body > * { position: absolute }
  .street { inset: auto 0 130px; height: 180px }
  .quay { inset: auto 0 0; height: 131px; background: var(--harbour) }
  h1 { top: 110px; left: 56px; color: var(--harbour); font-size: 128px; white-space: nowrap }
  .scene { top: 0; right: 30px; width: 550px; height: 610px }
</style>
<body>%s<div class="street"></div><div class="quay"></div><h1>La Boca</h1><svg id="house"></svg>
<script type="importmap">{"imports": {
  "preact": "/node_modules/preact/dist/preact.mjs",
  "preact/hooks": "/node_modules/preact/hooks/dist/hooks.mjs",
  "@preact/signals": "/node_modules/@preact/signals/dist/signals.mjs",
  "@preact/signals-core": "/node_modules/@preact/signals-core/dist/signals-core.mjs"
}}</script>
<script type="module">
  import { Scene } from "/static/js/board/scene.js";
  import { HOUSE } from "/static/js/learn/buildings.js";
  new Scene(document.getElementById("house")).show({ board: HOUSE }, { animate: false });
</script>
"""


def answer(route: Route) -> None:
    path = urlsplit(route.request.url).path
    if path == "/":
        sprite = Template((ROOT / "templates/parts/sprite.html").read_text()).render()
        route.fulfill(content_type="text/html", body=PAGE % sprite)
    else:
        route.fulfill(path=ROOT / path.lstrip("/"))


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.route("**", answer)
        page.goto("http://preview.invalid/")
        page.locator(".cube").first.wait_for()
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
