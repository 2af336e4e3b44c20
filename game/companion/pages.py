"""All that a device is ever sent: only these fields, and never a sheet, a view or a request's own id."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

Tone: TypeAlias = Literal["plain", "good", "bad"]


class Tag(BaseModel):
    text: str
    note: str = ""
    tone: Tone = "plain"


class DieCard(BaseModel):
    id: str
    sides: int
    face: int  # 0 if it is not known
    sheet: str  # a picture of every face, so that fetching it tells nothing
    dropped: bool = False
    lit: bool = False


class Row(BaseModel):
    """Dice that belong together, and what they come to."""

    title: str
    dice: list[DieCard]
    worth: str = ""


class Person(BaseModel):
    name: str
    token: str
    colour: str
    purse: str = ""
    status: str = ""
    tags: list[Tag] = []


class SeatCard(Person):
    awaited: bool = False
    out: bool = False
    won: bool = False
    rows: list[Row] = []  # for the DM
    chance: float | None = None  # for the DM
    gain: str = ""  # for the DM: the mean


class Choice(BaseModel):
    key: str
    label: str
    figure: str = ""
    hint: str = ""
    group: str = ""
    colour: str = ""
    picture: str = ""


class Question(BaseModel):
    ticket: str = ""
    prompt: str
    hint: str = ""  # what answering would do
    aside: str = ""
    offers: list[Choice] = []
    together: bool = False  # others are answering theirs meanwhile
    suggestion: str = ""


class ChooseQuestion(Question):
    kind: Literal["choose"] = "choose"
    options: list[Choice]
    groups: dict[str, str] = {}  # a note on each
    secret: bool


class PickQuestion(Question):
    kind: Literal["pick"] = "pick"
    dice: list[DieCard]
    counts: list[int]
    verb: str
    advised: list[str]


class BetQuestion(Question):
    kind: Literal["bet"] = "bet"
    owed: int
    call: int
    call_label: str
    purse: int
    raises: tuple[int, int, int] | None  # the least, the most and the step, with what is owed
    chip: int


class WagerQuestion(Question):
    kind: Literal["wager"] = "wager"
    spots: list[Choice]
    purse: int
    chip: int
    last: dict[str, int]


class WriteQuestion(Question):
    kind: Literal["write"] = "write"
    example: str


class ThrowQuestion(Question):
    kind: Literal["throw"] = "throw"
    dice: list[DieCard]
    label: str


class FacesQuestion(Question):
    kind: Literal["faces"] = "faces"
    dice: list[DieCard]


AnyQuestion: TypeAlias = (
    ChooseQuestion
    | PickQuestion
    | BetQuestion
    | WagerQuestion
    | WriteQuestion
    | ThrowQuestion
    | FacesQuestion
)


class Blank(BaseModel):
    """One thing to fill in: typed, unless there are options."""

    key: str
    label: str
    value: str = ""
    options: list[tuple[str, str]] = []


class ActionCard(BaseModel):
    key: str
    group: str
    label: str
    note: str = ""
    tone: Tone = "plain"
    blanks: list[Blank] = []
    at_once: bool = False  # it needs no second tap
    urgent: bool = False  # it is shown beside the question, and not only in the list


class Note(BaseModel):
    title: str
    lines: list[str]


class TableCard(BaseModel):
    title: str
    headline: str
    poster: str
    felt: str
    pot: str
    seats: list[SeatCard]
    rows: list[Row]
    notes: list[Note] = []
    secrets: list[Note] = []  # for the DM
    news: str
    waiting: str  # for whom or, at the end, how it went
    finished: bool
    log: list[str]
    rules: list[str]


class Page(BaseModel):
    type: Literal["page"] = "page"
    role: Literal["player", "dm"]
    campaign: str
    you: Person
    table: TableCard | None = None
    question: AnyQuestion | None = None
    answered: str = ""  # what is being held until the rest have chosen
    actions: list[ActionCard] = []
    ticket: str = ""  # for the actions
    busy: bool = False


class Doorway(BaseModel):
    type: Literal["door"] = "door"
    names: list[tuple[int, str]]
    asked: str = ""
    sign: str = ""  # also on the big screen, so that the DM knows which phone is asking


class Admitted(BaseModel):
    type: Literal["admitted"] = "admitted"
    token: str


class Notice(BaseModel):
    """With `final`, the line is closed, and the page waits to be asked before it tries again."""

    type: Literal["notice"] = "notice"
    text: str
    final: bool = False
