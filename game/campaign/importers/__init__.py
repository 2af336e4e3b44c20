"""Reading characters from the files that DMs already have."""

from game.campaign.importers.detect import read_characters, read_pasted
from game.campaign.importers.imported import Imported, merge_sheet

__all__ = ["Imported", "merge_sheet", "read_characters", "read_pasted"]
