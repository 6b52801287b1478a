"""Builds the pages when the package is built. Deno comes from PyPI, and installs the rest."""

import json
import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPages(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        bundling = runpy.run_path(str(root / "app/bundling.py"))
        tools, bundle = root / bundling["TOOLS"], root / "build/bundle"
        _install(json.loads((root / "package.json").read_bytes())["dependencies"], tools)
        if version == "editable":  # a checkout bundles its pages itself, whenever they change
            return
        shutil.rmtree(bundle, ignore_errors=True)
        try:
            bundling["bundle"](root / "static", tools / "node_modules", bundle)
        except bundling["BuildError"] as error:
            raise SystemExit(str(error)) from None
        for folder in (root / "static", root / "templates", root / "migrations", bundle):
            build_data["force_include"][str(folder)] = f"app/_bundled/{folder.name}"


def _install(dependencies: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "package.json").write_text(json.dumps({"dependencies": dependencies}))
    # Not `deno.find_deno_bin`, which does not look in pip's build environment.
    command = [shutil.which("deno") or "deno", "install", "--no-lock", "--quiet"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2].strip()
        raise SystemExit(f"The pages' libraries could not be fetched from npm: {reason}")
