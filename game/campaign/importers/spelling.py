"""Whether words look like someone's writing, or like bytes read in the wrong encoding."""

import re
import unicodedata

_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile("[\xa0‘’‚“”„«»–—…•·´°™®©×€・、，。　（）]")
_WIDE = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC")
_VOWEL = "[aeiouyáéíóú]"
# Read as Windows-1252, another code page's letters land where no Western language puts them.
_NOT_WESTERN = re.compile(
    "|".join(
        [
            f"[aeoyáéíú]è|(?<![qg])uè.|è({_VOWEL}|k)|^è(?!ve|$)|iè(?![lmnrtvcgs]+e)",  # č
            f"{_VOWEL}[øæò]|[øæ](?!e$)[aeiouáéíóú]|[ìùò].|.æ$",  # ř, ć, ň, ě, ů
            f"ê(?![amnlv]|s?$|te$|tr)|ñ(?!{_VOWEL})|œ(?![ui])|ÿ",  # ę, ń, ś, ź
            "õ(?!e)|szû|û(c?s|z|$)|ã(?![oe])|(?<![aeiou])ï|ï[aoá]",  # ő, ű, ă, ď
            "^ð|.þ|^þ(?![óor])|^(?!.*([áéíóúæ]|ður$|[nkv]ý$|^guð)).*[ðý]",  # đ, ţ, ş, ğ, ı
            "[ªºµƒˆ]|[^aeiouáéíý]š[^aeiouáéíý]|[^a-z]{4}|^[^a-z]{2,}$",  # an old Mac's, or not Latin
        ]
    )
)
_NOT_GREEK = re.compile("ς.|σ$|[ΐΰ]|[άέήίόύώ].*[άέήίόύώ]")


def is_writing(text: str) -> bool:
    """Each word is of letters from one script, with capitals in their place."""
    return all(map(_is_word, _foreign_words(text)))


def is_western(text: str) -> bool:
    return is_writing(text) and not any(_NOT_WESTERN.search(word.lower()) for word in _foreign_words(text))


def is_name(text: str) -> bool:
    """Of text with no ASCII letters. A lone capital such as Å or Ω will do."""
    if len(text) == 1:
        return bool(re.fullmatch("[À-ÖØ-ÞΑ-ΩА-Я]", text))
    return any(len(word) > 1 and _is_word(word) for word in _foreign_words(text))


def _scripts(word: str) -> set[str]:
    names = {re.split("[ -]", unicodedata.name(char, "?"))[0] for char in word}
    return {"CJK" if name in _WIDE else name for name in names}


def _foreign_words(text: str) -> set[str]:
    """Those that are not plain ASCII, nor a sign such as ½ that stands alone."""
    words = _WORD.findall(_PUNCTUATION.sub(" ", text))
    return {word for word in words if not word.isascii()} - set("£¼½¾§±÷")


def _is_word(word: str) -> bool:
    letters = "".join(char for char in word if not unicodedata.combining(char))
    found = _scripts(letters)
    if not letters.isalpha() or len(found) > 1 or unicodedata.combining(word[0]):
        return False
    if found == {"LATIN"}:
        cased = word.isupper() or not any(char.isupper() and not char.isascii() for char in word[1:])
        return cased and (len(word) < 3 or any(map(str.isascii, word)))
    if found in ({"CYRILLIC"}, {"GREEK"}):
        return len(word) > 1 and (word.isupper() or (word[1:].islower() and not _NOT_GREEK.search(word)))
    return found == {"CJK"} or (found != {"HALFWIDTH"} and len(letters) > 1)
