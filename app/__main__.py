"""The way in, for `laboca` and for `python -m app`."""

import gc


def main() -> None:
    # What is imported lasts. Looking through it for garbage would add a second to each start.
    gc.disable()
    from app.cli import cli

    gc.freeze()
    gc.enable()
    cli(prog_name="laboca")


if __name__ == "__main__":
    main()
