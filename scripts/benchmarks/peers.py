"""`segment` with no options, beside Morfessor Baseline, and the F1 of SentencePiece too.

Each program is a whole process that learns from the list and writes every word's segmentation.
"""

from argparse import Namespace
from importlib.metadata import version
from pathlib import Path

from benchmarks import morfessor_runs as morfessor
from benchmarks import sentencepiece_peer
from benchmarks.languages import Language
from benchmarks.table import RATIO, SCORE, SECONDS, WHOLE, Row, print_table
from benchmarks.timing import Cost, command, fastest, process, warm_bytecode
from benchmarks.word_lists import write_lines
from linguistica_mdl.evaluation import evaluate
from linguistica_mdl.formats.corpus import read_corpus
from linguistica_mdl.formats.gold import read_predicted

SCORES = dict.fromkeys(("Precision", "Recall", "F1", "Morfessor F1", "SentencePiece F1"), SCORE)
SPEED = {"Peak MB": WHOLE, "Seconds": SECONDS, "Morfessor seconds": SECONDS, "Times faster": RATIO}


def speed(ours: Cost, theirs: Cost) -> Row:
    return ours.megabytes, ours.seconds, theirs.seconds, theirs.seconds / ours.seconds


def learning(language: Language, scratch: Path) -> Row:
    words, gold = language.counts, language.gold
    cut, pieces, trained = scratch / "cut.tsv", scratch / "pieces.tsv", scratch / language.name
    listed = write_lines(scratch / "words.txt", words)
    ours = fastest(command("segment", language.words_path, output=cut))
    theirs = fastest(morfessor.training(words, trained))
    process("python", sentencepiece_peer.__file__, listed, output=pieces)()
    scores = evaluate(gold, read_predicted(cut))
    return (
        language.name,
        len(words),
        scores.precision,
        scores.recall,
        scores.f1,
        evaluate(gold, morfessor.read_segmentation(trained)).f1,
        evaluate(gold, read_predicted(pieces)).f1,
        *speed(ours, theirs),
    )


def segmenting(language: Language, scratch: Path) -> Row:
    words, model = read_corpus([language.large_path]).typed, scratch / "model.json"
    command("learn", language.words_path, "-o", model)()
    ours = fastest(command("segment", language.large_path, "-m", model))
    theirs = fastest(morfessor.segmenting(words, scratch / language.name))
    return f"{language.name}-large", len(words), *speed(ours, theirs)


def report(options: Namespace, scratch: Path) -> None:
    print(f"\nMorfessor {version('morfessor')}, SentencePiece {version('sentencepiece')}.")
    warm_bytecode()
    columns = {"Words": WHOLE, **SCORES, **SPEED}
    rows = (learning(language, scratch) for language in options.languages)
    print_table("Language", columns, rows, with_mean=True)
    if large := [language for language in options.languages if language.large_path.exists()]:
        rows = (segmenting(language, scratch) for language in large)
        print_table("With a saved model", {"Words": WHOLE, **SPEED}, rows)
