"""A table without a window: whose turn it is, who may answer, and what each viewer may see."""
