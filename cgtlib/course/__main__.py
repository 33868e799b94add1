"""`python -m cgtlib.course` is the `cgtlib` command."""

import sys

from cgtlib.course import main

if __name__ == "__main__":
    sys.exit(main())
