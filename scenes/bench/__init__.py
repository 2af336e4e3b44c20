"""The measurements behind `flagon bench`."""
