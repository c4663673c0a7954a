"""Settings that end a mistake, whether or not the model listens."""
