import locale

import pytest

from game.campaign.importers import read_characters, spelling
from game.campaign.importers.encodings import UnsureEncodingError
from rules.errors import MalformedError

PLAIN = {
    "cp1252": "Jörg|Hélène|Søren|Iñigo|João Conceição|Nazgûl|Fëanor|Niccolò|Åsa|Do’Urden|Zoë “Ace” – 2|Þóra",
    "cp1250": "Michał Wałęsa|Jörg|Tomáš",
    "cp1251": "Ярослав|Алёна Попович",
    "cp932": "さくら|アリス",
    "utf-8": "Ян|Ω|Å|Яick|Thomas à Kempis|李|דוד",
}
DOUBTFUL = {
    "cp1252": "Antònia|Cauã|Tõnu|Mª José",
    "cp1250": "Jiří|Vojtěch|Kučera|Petrović|Stępień|Győző|Ionuţ|Đuro|Łukasz",
    "cp1251": "Иван|Ия",
    "cp932": "洋|翔太|山田 太郎",
    "gbk": "李小龙|王伟|强|谢石|梅 鲁",
    "cp949": "김민준",
    "cp1254": "Ayşe|Çağla|Işık",
    "cp1255": "דוד",
    "mac-roman": "Jörg|Hélène|Müller",
}


def cases(table):
    return [(encoding, name) for encoding, names in table.items() for name in names.split("|")]


@pytest.fixture(autouse=True)
def no_code_page_of_our_own(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")


@pytest.fixture
def save(tmp_path):
    def save(text, encoding):
        (tmp_path / "party.csv").write_bytes(text.encode(encoding))
        return tmp_path / "party.csv"

    return save


def names(path, encoding=None):
    return [one.character.name for one in read_characters(path, encoding)]


@pytest.mark.parametrize(("encoding", "name"), cases(PLAIN))
def test_a_plain_case_is_read_unasked(save, encoding, name):
    assert names(save(f"Name,Level\r\nAnn,2\r\n{name},3\r\n", encoding)) == ["Ann", name]


@pytest.mark.parametrize(("encoding", "name"), cases(DOUBTFUL))
def test_a_doubtful_name_is_read_rightly_or_offered_and_never_garbled(save, encoding, name):
    path = save(f"Name,Level\nAnn,2\n{name},3\n", encoding)
    try:
        chosen = None
        read_characters(path)
    except UnsureEncodingError as error:
        [chosen] = [reading.encoding for reading in error.readings if reading.sample == name]
    assert names(path, chosen) == ["Ann", name]


def test_the_message_names_the_option_and_shows_the_choice(save):
    with pytest.raises(MalformedError, match=r"^party\.csv: .*--encoding: .*cp1250 for “Jiří”"):
        read_characters(save("Name\nJiří", "cp1250"))


def test_doubt_in_a_column_that_is_ignored_asks_nothing(save):
    assert names(save("Name,Hat\nAnn,Jiří", "cp1250")) == ["Ann"]


def test_the_computers_own_code_page_is_always_a_rival(save, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1257")
    with pytest.raises(UnsureEncodingError) as caught:
        read_characters(save("Name\nEglė", "cp1257"))
    assert caught.value.readings[0].sample == "Eglė"
    assert names(save("Name\nJörg", "cp1252")) == ["Jörg"]


@pytest.mark.parametrize("unicode", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_encoding_leaves_unicode_alone(save, unicode):
    assert names(save("Name\nJiří", unicode), "cp1251") == ["Jiří"]


@pytest.mark.parametrize(
    ("encoding", "reason"),
    [("klingon", "not an encoding"), ("hex", "not an encoding"), ("ascii", "not in the")],
)
def test_a_wrong_encoding_is_explained(save, encoding, reason):
    with pytest.raises(MalformedError, match=reason):
        read_characters(save("Name\nJiří", "cp1250"), encoding)


def test_only_a_sample_of_a_vast_cell_is_judged(save, monkeypatch):
    judged = []
    monkeypatch.setattr(spelling, "is_writing", lambda text: judged.append(len(text)))
    assert names(save(f"Name,Hat\nAnn,{'a' * 50_000}{'č' * 50_000}", "cp1250")) == ["Ann"]
    assert 0 < max(judged) <= 10_000
