"""`python -m cgtcourse` is the `cgtlib` command."""

import sys

from cgtcourse import main

if __name__ == "__main__":
    sys.exit(main())
