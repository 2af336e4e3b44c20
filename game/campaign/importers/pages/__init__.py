"""Stat blocks and tables in running text: pasted, Markdown, Homebrewery or Obsidian."""
