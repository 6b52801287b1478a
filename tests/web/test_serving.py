"""Static files, headers and languages."""

import pytest
from starlette.requests import HTTPConnection

from app.web.i18n import language_of
from app.web.pages.assets import Assets


def test_a_change_to_any_file_changes_the_version(tmp_path):
    (tmp_path / "a.js").write_text("1")
    before = Assets(tmp_path).version
    assert Assets(tmp_path).version == before
    (tmp_path / "a.js").write_text("2")
    assert Assets(tmp_path).version != before


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_modules_imports_are_found_at_every_depth(tmp_path, newline):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/home.js").write_text('import {\n  a,\n} from "../a.js";\n', newline=newline)
    (tmp_path / "a.js").write_text('import "./b.js";\nimport "./pages/home.js";\n', newline=newline)
    (tmp_path / "b.js").write_text('export { c } from "./c.js";\n', newline=newline)
    (tmp_path / "c.js").write_text("")
    assert Assets(tmp_path).modules_needed_by(["pages/home.js"]) == ["a.js", "b.js", "c.js"]


def test_static_files_are_kept_for_ever_and_pages_never(server):
    assets = server.app.state.services.assets
    script = next(path for path in assets.files if path.endswith(".js"))
    response = server.get(f"/static/{assets.version}/{script}")
    assert response.content == assets.files[script].body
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
