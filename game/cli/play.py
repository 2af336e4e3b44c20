"""`flagon` and `flagon play`, which open the window."""

from game.cli.arguments import ContestId, Phones, Seats, Settings, check_phones, read_seats, read_settings


def open_game(phones: str | None = None) -> None:
    check_phones(phones)
    from scenes.launch import launch

    launch(phones=phones)


def play(contest_id: ContestId, seat: Seats = None, settings: Settings = None, phones: Phones = None) -> None:
    """Opens straight into a contest. Whoever is seated, and any homebrew file, joins the campaign."""
    from game.campaign.sitting import Sitting
    from game.homebrew.library import keep, kept_as
    from game.homebrew.lookup import is_a_path, named_contest
    from game.setups import make_setup
    from rules.registry import brew_of
    from scenes.hall import Hall
    from scenes.launch import launch
    from scenes.table.screen import TableScreen

    check_phones(phones)
    contest = named_contest(contest_id)
    characters = read_seats(seat, contest.seats[0])
    options = make_setup(contest, characters, read_settings(settings)).options

    def sit_down(hall: Hall) -> None:
        campaign = hall.app.campaign
        with campaign.file.transaction():
            if is_a_path(contest_id) and contest.homebrew and not kept_as(campaign, contest.name):
                keep(campaign, brew_of(contest))
            table = TableScreen(
                hall.app, Sitting.begin(campaign, contest, campaign.admit(characters), options)
            )
        hall.app.push(table)

    launch(sit_down, phones)
