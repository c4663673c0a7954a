"""The Python API: what `navin.open()` returns."""

import logging

logging.getLogger("navin").addHandler(logging.NullHandler())
