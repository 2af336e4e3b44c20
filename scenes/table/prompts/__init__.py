"""A prompt for every kind of request, so that the table can host any contest."""

from collections.abc import Callable
from typing import Any

from rules.engine import Bet, Choose, Pick, Roll, Wager, Write
from rules.engine.requests import Request
from scenes.table.host import Host
from scenes.table.prompts.choices import ChoosePrompt, PickPrompt, WritePrompt
from scenes.table.prompts.phones import OrOnAPhone
from scenes.table.prompts.prompt import Prompt
from scenes.table.prompts.rolls import roll_prompt
from scenes.table.prompts.stakes import BetPrompt, WagerPrompt

_PROMPTS: dict[type, Callable[[Host, Any], Prompt]] = {
    Roll: roll_prompt,
    Choose: ChoosePrompt,
    Pick: PickPrompt,
    Bet: BetPrompt,
    Wager: WagerPrompt,
    Write: WritePrompt,
}


def prompt_for(host: Host, request: Request) -> Prompt:
    return OrOnAPhone(host, _PROMPTS[type(request)](host, request))
