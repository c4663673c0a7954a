"""The Python API: `navin.open()` and what it returns."""

import logging

logging.getLogger("navin").addHandler(logging.NullHandler())
