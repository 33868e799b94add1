"""Tests run as a build does. The kernels of nbval inherit this, even if only a notebook is run."""

import os

os.environ |= {"CGTLIB_PROGRESS": "0", "CGTLIB_ANSWERS": "0", "CGTLIB_BUILDING": "1"}
