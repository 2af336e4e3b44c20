"""The window's side of the phones. Only `switch` is imported while they are off."""
