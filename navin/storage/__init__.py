"""The files under `.navin/`, and everything that navin asks of the operating system."""
