import json

from recordings import without, write

from pento_nlu.cli import main
from pento_nlu.corpus import read_corpus


def test_bag_becomes_a_corpus_and_its_frames_are_compared(tour_bag, tmp_path, capsys):
    assert main(["import", str(tour_bag), "-o", str(tmp_path / "corpus.jsonl")]) == 0
    assert main(["eval", str(tour_bag), "--against", "pentomino-en", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    sources = [row.meta["source"] for row in read_corpus(tmp_path / "corpus.jsonl")]
    assert result["outcomes"]["utterances"] == sources.count("gold") > 0
    assert (result["model"], result["frame"]) == ("recorded", result["against"]["frame"])
    assert result["bag"]["latency_median_ms"] > 0


def test_bag_without_gold_gives_its_times_but_no_comparison(messages, tmp_path, capsys):
    bag = str(write(tmp_path / "shift", without(messages, "/gold")))
    assert main(["eval", bag, "--report", str(tmp_path / "report.html")]) == 0
    assert "latency, word to frame" in capsys.readouterr().out
    assert main(["eval", bag, "--against", "pentomino-en"]) == 2
    assert "give gold with --gold" in capsys.readouterr().err
