"""A felt for any dice at all, and the evidence that they are fair."""
