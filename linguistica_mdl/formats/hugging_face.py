"""A vocabulary as the folder that Hugging Face's `AutoTokenizer` loads."""

import json
import re
from pathlib import Path
from typing import Any

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.output import check_output, check_replaceable, write_text
from linguistica_mdl.formats.output_kinds import OutputKind
from linguistica_mdl.formats.streams import Source
from linguistica_mdl.subwords.marks import CAPITAL, ESCAPE, ESCAPES, JOINED, SPACE
from linguistica_mdl.subwords.vocabulary import SPECIAL_TOKENS, Vocabulary

TOKENIZER_FILE, CONFIG_FILE = "tokenizer.json", "tokenizer_config.json"
_SCORE_DECIMALS = 6
_CONFIG = {
    "tokenizer_class": "PreTrainedTokenizerFast",
    "clean_up_tokenization_spaces": False,
    "model_input_names": ["input_ids", "attention_mask"],
    **{f"{role}_token": token for role, token in SPECIAL_TOKENS.items()},
}
# Hugging Face indents what it saves, so a tokenizer that has since been changed does not match.
_TOKENIZER = OutputKind(
    "a tokenizer that this program wrote",
    rb'\{"version": "1\.0", "normalizer": .*"content": "' + ESCAPES[JOINED].encode(),
)

Part = dict[str, Any]


def check_folder(folder: Source) -> None:
    """Refuse, before any work, all but a new or empty folder or one of an earlier export.

    Even with no file replaced, a model's weights could end up beside ids that are not theirs.
    """
    path = Path(folder)
    if folder in ("", "-") or (path.exists() and not path.is_dir()):
        raise InputError(f"a tokenizer is several files, so name a folder, not {str(folder)!r}")
    if not path.exists():
        check_output(path)
        return
    try:
        names = {file.name for file in path.iterdir() if not file.name.startswith(".")}
    except OSError as error:
        raise InputError(f"cannot write {folder}: {error.strerror}") from None
    if others := sorted(names - {TOKENIZER_FILE, CONFIG_FILE}):
        raise InputError(f"{folder} holds other files, such as {others[0]}; choose a new folder")
    check_output(path / TOKENIZER_FILE)
    check_output(path / CONFIG_FILE)
    check_replaceable(path / TOKENIZER_FILE, _TOKENIZER)
    unchanged = OutputKind("as this program wrote it", re.escape(_json(_CONFIG).encode()))
    check_replaceable(path / CONFIG_FILE, unchanged)


def write_tokenizer(vocabulary: Vocabulary, folder: Source) -> None:
    """Write into a folder that `check_folder` has passed."""
    Path(folder).resolve().mkdir(exist_ok=True)
    write_text(Path(folder, TOKENIZER_FILE), _json(_tokenizer(vocabulary)))
    write_text(Path(folder, CONFIG_FILE), _json(_CONFIG))


def _json(data: Part) -> str:
    return json.dumps(data, ensure_ascii=False) + "\n"


def _tokenizer(vocabulary: Vocabulary) -> Part:
    ids = {piece: number for number, piece in enumerate(vocabulary.costs)}
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    scores = [(piece, -round(cost, _SCORE_DECIMALS)) for piece, cost in vocabulary.costs.items()]
    return {
        "version": "1.0",
        "normalizer": {"type": "Sequence", "normalizers": _marking(vocabulary)},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": _splitting(vocabulary)},
        "post_processor": None,
        "decoder": {"type": "Sequence", "decoders": _restoring(vocabulary)},
        "truncation": None,
        "padding": None,
        "added_tokens": [
            {"id": ids[token], "content": token, "special": True, **flags}
            for token in SPECIAL_TOKENS.values()
        ],
        "model": {
            "type": "Unigram",
            "unk_id": ids[SPECIAL_TOKENS["unk"]],
            "byte_fallback": True,
            "vocab": scores,
        },
    }


def _marking(vocabulary: Vocabulary) -> list[Part]:
    shape = vocabulary.shape
    return [
        *(_replace(mark, escaped) for mark, escaped in ESCAPES.items()),
        {"type": "Prepend", "prepend": " "},
        *(
            _replace(shape.initial(capital), CAPITAL + small, "Regex")
            for capital, small in vocabulary.capitals.items()
        ),
        _replace(shape.joined_start, JOINED, "Regex"),
    ]


def _splitting(vocabulary: Vocabulary) -> list[Part]:
    """Metaspace opens each part after a joining mark with `SPACE`, which keeps the offsets true."""
    return [
        _split(f"[{JOINED}{CAPITAL}]", "MergedWithPrevious"),
        {"type": "Metaspace", "replacement": SPACE, "prepend_scheme": "always", "split": False},
        _split(f"{SPACE}?{vocabulary.shape.word}", "Isolated"),
    ]


def _restoring(vocabulary: Vocabulary) -> list[Part]:
    """Text after a special token was marked as a text of its own, and so gained a space too.

    A mark whose sequel has not come yet is dropped, so that a stream never takes back its output.
    """
    return [
        *(_replace(token, token + JOINED) for token in SPECIAL_TOKENS.values()),
        {"type": "ByteFallback"},
        {"type": "Fuse"},
        *(_replace(CAPITAL + SPACE + s, capital) for capital, s in vocabulary.capitals.items()),
        _replace(rf"\A{SPACE}|[{JOINED}{CAPITAL}]{SPACE}?|{ESCAPE}\z", "", "Regex"),
        _replace(SPACE, " "),
        *(_replace(escaped, mark) for mark, escaped in reversed(ESCAPES.items())),
    ]


def _replace(pattern: str, content: str, kind: str = "String") -> Part:
    return {"type": "Replace", "pattern": {kind: pattern}, "content": content}


def _split(pattern: str, behavior: str) -> Part:
    return {"type": "Split", "pattern": {"Regex": pattern}, "behavior": behavior, "invert": False}
