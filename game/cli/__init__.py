"""The `flagon` command: the only part of `game` that imports `scenes`."""
