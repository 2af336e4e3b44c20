"""Two small things that are done to numbers everywhere."""


def typeset(figures: object) -> str:
    """With a true minus sign. Give it numbers alone, since it cannot tell a hyphen from a minus."""
    return str(figures).replace("-", "−")


def ceil_div(total: int, share: int) -> int:
    return -(-total // share)
