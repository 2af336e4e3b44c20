"""The save file, the ledger, importers and the recap."""
