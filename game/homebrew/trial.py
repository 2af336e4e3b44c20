"""A passing copy of a campaign, in which a game can be played for nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.campaign.campaign import Campaign
from game.campaign.savefile import SaveFile, explained


@contextmanager
def throwaway_copy(campaign: Campaign) -> Iterator[Campaign]:
    with explained(campaign.file.path):
        folder = TemporaryDirectory(ignore_cleanup_errors=True)
    with folder:
        campaign.file.copy_to(path := Path(folder.name) / "trial.flagon")
        copy = Campaign(SaveFile(path, scratch=True))
        copy.file.skip_syncing()
        try:
            yield copy
        finally:
            copy.close()
