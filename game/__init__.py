"""The machinery. It knows no particular contest."""
