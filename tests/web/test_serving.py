"""Static files, headers and languages."""

import re
import shutil

import pytest
from starlette.requests import HTTPConnection

from app.bundling import BuildError
from app.paths import STATIC
from app.web.i18n import language_of
from app.web.pages.assets import Assets


@pytest.fixture
def static(tmp_path):
    return shutil.copytree(STATIC, tmp_path / "static")


def test_the_version_follows_the_files_contents_and_not_their_folder(static):
    before = Assets(STATIC).build.version
    assets = Assets(static)
    assert assets.build.version == before
    (static / "js/new.js").write_text("2")
    assets.notice_edits()
    assert assets.build.version != before


def test_a_failed_build_says_why_in_one_line(static):
    (static / "js/pages/broken.js").write_text('import "./nowhere.js";')
    with pytest.raises(BuildError) as failure:
        Assets(static)
    assert str(failure.value) == (
        'The pages could not be built: Could not resolve "./nowhere.js" at js/pages/broken.js:1:7'
    )


def test_a_script_has_a_source_map(server):
    script = re.search(r'src="(.*/welcome.js)"', server.get("/").text)[1]
    assert server.get(script).text.endswith("sourceMappingURL=welcome.js.map\n")
    assert any(
        name.endswith("board/scene.js") for name in server.get(f"{script}.map").json()["sources"]
    )


def test_static_files_are_kept_for_ever_and_pages_never(server):
    assets = server.app.state.services.assets
    script = next(path for path in assets.build.files if path.endswith(".js"))
    response = server.get(f"/static/{assets.build.version}/{script}")
    assert response.content == assets.build.files[script].body
    assert "immutable" in response.headers["cache-control"]
    assert server.get(f"/static/older/{script}").status_code == 404
    headers = server.get("/").headers
    assert headers["cache-control"] == "no-store"
    assert "default-src 'none'" in headers["content-security-policy"]


@pytest.mark.parametrize(
    ("query", "cookie", "accepted", "language"),
    [
        ("", "", "", "en"),
        ("", "", "fr-CH, it;q=0.5, de-AT;q=0.8", "de"),
        ("", "", "de;q=0, es;q=oops, ;;", "en"),
        ("", "laboca_language=it", "de", "it"),
        ("lang=es", "laboca_language=it", "de", "es"),
        ("lang=xx", "", "DE", "de"),
    ],
)
def test_the_language_is_the_one_asked_for_most_directly(query, cookie, accepted, language):
    headers = [(b"cookie", cookie.encode()), (b"accept-language", accepted.encode())]
    scope = {"type": "http", "query_string": query.encode(), "headers": headers}
    assert language_of(HTTPConnection(scope)) == language


def test_a_body_that_is_not_declared_as_json_says_so(server):
    http = server.player("Ada").http
    form = {"content-type": "application/x-www-form-urlencoded"}
    answer = http.post("/api/players", content='{"name": "Ben"}', headers=form)
    assert answer.status_code == 422
    assert "Content-Type: application/json" in answer.json()["message"]


def test_a_monitor_may_ask_for_the_health_with_head(server):
    assert server.player("Ada").http.head("/healthz").status_code == 200


def test_dark_reader_is_told_to_leave_the_blocks_their_colours(server):
    room = server.player("Ada").create_room()
    for path in ("/", "/rules", f"/r/{room}", "/service-worker.js"):
        assert "darkreader-lock" in server.get(path).text
