"""Common names of columns, tiers and keys. What no name settles is asked, not guessed."""

import re

_WORD = re.compile(
    r"(word ?|surface ?)?(forms?)?|words?|word ?list|tokens?|types?|terms?|items?|entry|headword"
    r"|wort(form)?|mots?|forme|palabras?|palavras?|parol[ae]|forma|woord|ord|sana|sõna|szó|kelime"
    r"|sözcük|slovo|słowo|wyraz|cuvânt|kata|neno|từ|слово|словоформа|λέξη|სიტყვა|كلمة|الكلمة|واژه"
    r"|מילה|शब्द|คำ|単語|词|词语|詞|단어"
)
_TEXT = re.compile(
    r"(primary |full |raw |verse )?texts?|sentences?|utterances?|transcript(ion)?|content|body|tx"
    r"|texte|texto|tekst|satz|frase|текст"
)
_NOT_WORDS = re.compile(
    r"(\w+ )?(gloss(es)?|translation|meaning|definition|notes?|comments?|id|url|date)|u?pos|tags?"
    r"|part of speech|morph(eme)?s"
    r"|translated text|speaker|participant|labels?|ref(erence)?|lang(uage)?"
)
_COUNT = re.compile(
    r"(raw |abs\w*\.? |word |token )?(counts?|fre[qck]\w*\.?|fréq\w*)|n|f|tokens|occurrences?"
    r"|total|anzahl|häufigkeit|aantal|antal|määrä|sıklık|četnost|liczba|частота|количество"
)
_NOT_A_COUNT = re.compile(
    r"(\w+ )?(id|no\.?|nr\.?)|#|№|index|unnamed: 0|ran[gk]o?|sıra|ранг|row|line|page|year"
    r"|len(gth)?|syllables|tone|class|person|chapter|verse|(begin|start|end)( time.*)?"
    r"|duration.*|\w+ number|confidence|category"
)
_TOTAL = re.compile(r"(grand )?total[es]?|sum(me|a|ma)?|gesamt|totaal|toplam|yhteensä|итого|всего")


def names_words(cell: str) -> bool:
    return _matches(_WORD, cell)


def names_text(cell: str) -> bool:
    return _matches(_TEXT, cell)


def names_other_text(cell: str) -> bool:
    return _matches(_NOT_WORDS, cell)


def is_heading(cell: str) -> bool:
    """Whether the cell is any of the common names."""
    return any(_matches(names, cell) for names in (_WORD, _TEXT, _COUNT, _NOT_WORDS))


def names_counts(cell: str) -> bool:
    return _matches(_COUNT, cell)


def names_other_numbers(cell: str) -> bool:
    return _matches(_NOT_A_COUNT, cell)


def names_total(cell: str) -> bool:
    return _matches(_TOTAL, cell)


def _matches(headings: re.Pattern[str], cell: str) -> bool:
    plain = cell.lower().replace("_", " ").strip(" :").removeprefix("#") or cell
    return bool(plain and headings.fullmatch(plain))
