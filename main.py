"""Descent Lab: see gradient descent on linear regression, step by step.

  descent-lab [FILE]       open the window, on a table or a saved .descent file
  descent-lab fit ...      run a descent and print the result
  descent-lab check ...    check your own code, or what it printed
  descent-lab export ...   write a picture, an animation or the steps to a file

  --version                print the version
  --add-to-menu            on Linux, add a menu entry and open .descent files by double-click
  --remove-from-menu       take both away again

Add --help after a command for its options.
"""

import gc
import io
import os
import sys

from gui.app import startup_checks


def dispatch(words: list[str]) -> int:
    match words:
        case ["fit", *rest]:
            from core.cli import fit

            return fit.main(rest)
        case ["check", *rest]:
            from core.cli import check

            return check.main(rest)
        case ["--run-learners-code"]:
            from core.homework.code import child

            return child.main()
        case ["export", *rest]:
            from gui.app import export_command

            with startup_checks.missing_libraries_explained():
                return export_command.main(rest)
        case _ if "-h" in words or "--help" in words:
            print(__doc__)
            return 0
        case ["--version"]:
            from gui.app.version import VERSION

            print("Descent Lab", VERSION)
            return 0
        case ["--add-to-menu" | "--remove-from-menu" as option]:
            from gui.app import linux_menu

            return linux_menu.main(add=option == "--add-to-menu")
    startup_checks.refuse_options(words)
    gc.disable()  # imports make no garbage, only objects that no later collection need walk again
    with startup_checks.missing_libraries_explained():
        from gui.app import launch
    gc.freeze()
    return launch.main(words)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on our small matrices, more threads only wait
    # Redirected on Windows, output would be in a code page that lacks θ₀. Elsewhere Python decides.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        sys.exit(dispatch(sys.argv[1:]))
    except BrokenPipeError, KeyboardInterrupt:  # the reader has gone, or the user pressed Ctrl+C
        os._exit(130)


if __name__ == "__main__":
    main()
