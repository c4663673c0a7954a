"""`navin connect`, `navin disconnect` and `navin doctor`."""
