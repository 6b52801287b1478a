"""Running the load generator, which is written for Node.js like the peers' clients."""

import json
import subprocess
from collections.abc import Callable, Mapping
from typing import Any

from benchmarks.load import machine

_MAIN = machine.HERE / "generator" / "main.js"


def generate(
    scenario: str, plan: Mapping[str, object], node: str, **answers: Callable[..., object]
) -> dict[str, Any]:
    """The scenario's result. On the way it asks for each of `answers` by name."""
    command = [node, str(_MAIN), scenario, json.dumps(plan)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin
        assert process.stdout
        try:
            for line in process.stdout:
                message: dict[str, Any] = json.loads(line)
                if (kind := message.pop("type")) == "result":
                    return message
                print(json.dumps(answers[kind](**message)), file=process.stdin, flush=True)
        finally:
            process.kill()
    raise RuntimeError(f"The load generator failed in {scenario}")
