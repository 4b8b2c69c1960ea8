"""Descent Lab: see gradient descent on linear regression, step by step.

  descent-lab [FILE]       open the window, on a table or a saved .descent file
  descent-lab fit ...      run a descent and print the result
  descent-lab check ...    check the θ that your own code printed
  descent-lab export ...   write a picture, an animation or the steps to a file

Add --help after a command for its options.
"""

import io
import os
import sys


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on our small matrices, more threads only wait
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console without θ must not end the command
    command, *words = sys.argv[1:] or [""]
    if command in ("-h", "--help"):
        print(__doc__)
    elif command == "fit":
        from core.cli import fit

        sys.exit(fit.main(words))
    elif command == "check":
        from core.cli import check

        sys.exit(check.main(words))
    else:
        from gui import launch

        sys.exit(launch.main(sys.argv[1:]))


if __name__ == "__main__":
    main()
