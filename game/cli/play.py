"""`flagon` and `flagon play`, which open the window."""

from game.cli.arguments import ContestId, Phones, Seats, Settings, check_phones, read_seats, read_settings


def open_game(phones: str | None = None) -> None:
    check_phones(phones)
    from scenes.launch import launch

    launch(phones=phones)


def play(contest_id: ContestId, seat: Seats = None, settings: Settings = None, phones: Phones = None) -> None:
    """Opens straight into a contest. Anyone seated who is not in the campaign joins it."""
    from game.campaign.sitting import Sitting
    from game.homebrew.lookup import named_contest
    from game.setups import make_setup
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
            table = TableScreen(
                hall.app, Sitting.begin(campaign, contest, campaign.admit(characters), options)
            )
        hall.app.push(table)

    launch(sit_down, phones)
