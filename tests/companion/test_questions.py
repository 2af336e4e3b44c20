"""Choices explain themselves on a phone too."""


def test_a_choice_comes_with_its_line_and_one_for_each_option(room):
    handsets = room.handsets(*room.players[:2])
    room.sit("knucklebones", room.players[:2])
    room.play_until(lambda request: getattr(request, "topic", "") == "double")
    asked, question = room.match.request, handsets[room.match.request.seat].question
    assert [question["prompt"], question["hint"]] == [asked.prompt, "The higher total wins."]
    assert {option["key"]: option["hint"] for option in question["options"]} == asked.hints
