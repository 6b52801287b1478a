"""Bundling the pages' scripts and styles with esbuild.

The package's build runs this file too, so it uses only the standard library.
"""

import json
import os
import subprocess
from pathlib import Path

TOOLS = Path("build/browser")
"""Where the package's build installs esbuild and the pages' libraries, in a checkout."""
CONTENTS = "contents.json"
"""In a bundle's folder: the source files of each script."""


class BuildError(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(f"The pages could not be built: {reason}")


def bundle(static: Path, libraries: Path, into: Path) -> None:
    """One script and one style sheet for each page. `libraries` is a `node_modules`."""
    found = libraries.glob(".deno/@esbuild*/node_modules/@esbuild/*/**/esbuild*")
    esbuild = next((file for file in found if file.is_file()), None)
    if esbuild is None:
        raise BuildError("esbuild is missing. Install La Boca again, as the README says.")
    pages = (f"pages/{file.stem}=js/pages/{file.name}" for file in static.glob("js/pages/*.js"))
    others = ("pages/worklet=js/room/voice/relay/worklet.js", "pages/support=js/support.js")
    options = ("--bundle", "--minify", "--sourcemap", "--target=es2022", "--external:*.svg")
    # Or the result would depend on whether a tsconfig.json lies near.
    strict = '--tsconfig-raw={"compilerOptions": {"alwaysStrict": true}}'
    outputs = (f"--outdir={into}", f"--metafile={into / CONTENTS}", "--log-level=error")
    done = subprocess.run(
        [esbuild, *pages, *others, *options, strict, *outputs, "--color=false"],
        cwd=static,
        env=os.environ | {"NODE_PATH": str(libraries)},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        # The first two lines are the fault and its place.
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        raise BuildError(" at ".join(lines[:2]).partition("] ")[2].rstrip(":") or "esbuild failed.")
    built = json.loads((into / CONTENTS).read_bytes())["outputs"].values()
    contents = {one["entryPoint"]: [*one["inputs"]] for one in built if "entryPoint" in one}
    own = {name: [f for f in files if f.startswith("js/")] for name, files in contents.items()}
    (into / CONTENTS).write_text(json.dumps(own, sort_keys=True))
