"""Rows that time the `w3c3` command, as whole processes."""

import subprocess
import sys
from pathlib import Path

import w3c3

from rows import Race, row
from setting import Setting
from timing import Clock, median_call, processes

GENSIM_SCORE = """
import sys
from gensim.models import KeyedVectors
print(KeyedVectors.load(sys.argv[1], mmap="r").similarity(*sys.argv[2:]))
"""

GENSIM_TRAIN = """
import sys
from gensim.corpora import WikiCorpus
from gensim.models import Word2Vec
threads, text, dumps = int(sys.argv[1]), sys.argv[2], sys.argv[3:]
with open(text, "w", encoding="utf-8") as out:
    for dump in dumps:
        for words in WikiCorpus(dump, processes=threads, dictionary={}).get_texts():
            print(*words, file=out)
Word2Vec(corpus_file=text, sg=1, vector_size=300, epochs=5, workers=threads)
"""


def lbzip2(setting: Setting) -> Clock:
    return processes(["lbzip2", f"-n{setting.threads}", "-dc", *setting.dumps])


def building(setting: Setting, peer_name: str, peer: Clock) -> Race:
    ours = processes(setting.build_command("default"))
    return Race("`build`, default preset", peer_name, ours, peer)


def scoring(setting: Setting, index: w3c3.Index, *terms: str) -> Clock:
    return median_call(processes(setting.command("score", "-i", index.path, *terms)))


@row(floor=1.7, aim=2)
def extract(setting: Setting) -> Race:
    # `strip` is the faster of its two engines.
    wikrs = [Path(sys.prefix, "bin", "wikrs"), "--engine", "strip", "--format", "jsonl"]
    peer = processes(*([*wikrs, "--input", dump] for dump in setting.dumps))
    ours = processes(setting.command("extract", *setting.dumps))
    return Race("`extract` from bz2", "wikrs", ours, peer)


@row(floor=1 / 2, aim=1 / 1.6)
def ingest(setting: Setting) -> Race:
    ours = processes(
        setting.command("ingest", *setting.dumps, "-o", setting.folder / "dump.corpus")
    )
    return Race("`ingest` from bz2", "lbzip2, only decompressing", ours, lbzip2(setting))


@row(floor=1 / 5, aim=1 / 3)
def build(setting: Setting) -> Race:
    return building(setting, "lbzip2, only decompressing", lbzip2(setting))


@row(slow=True)
def skip_gram(setting: Setting) -> Race:
    arguments = [setting.threads, setting.folder / "words.txt", *setting.dumps]
    peer = processes([sys.executable, "-c", GENSIM_TRAIN, *arguments])
    return building(setting, "gensim's WikiCorpus and skip-gram", peer)


@row(slow=True)
def wikipedia2vec(setting: Setting) -> Race:
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "wikipedia2vec"], check=True)
    dump = joined(setting)
    train = [Path(sys.prefix, "bin", "wikipedia2vec"), "train", "--pool-size", setting.threads]
    peer = processes([*train, dump, setting.folder / "wikipedia2vec.bin"])
    return building(setting, "Wikipedia2Vec", peer)


def joined(setting: Setting) -> Path:
    """All pages as one dump, for a peer that takes only one."""
    path = setting.folder / "joined.xml"
    with path.open("wb") as out:
        for number, dump in enumerate(setting.dumps):
            xml = subprocess.check_output(["lbzip2", "-dc", dump])
            out.write(xml[xml.index(b"<page>") if number else 0 : xml.rindex(b"</mediawiki>")])
        out.write(b"</mediawiki>\n")
    subprocess.run(["lbzip2", "--force", path], check=True)
    return path.with_suffix(".xml.bz2")


@row(floor=50)
def score(setting: Setting) -> Race:
    path, terms = setting.folder / "coals.kv", setting.words[100:102]
    setting.dense.save(str(path), separately=["vectors"])
    peer = processes([sys.executable, "-c", GENSIM_SCORE, path, *terms])
    ours = scoring(setting, setting.default, *terms)
    return Race("`score`, one pair, whole process", "Python and mapped gensim vectors", ours, peer)


# The aim is the same time, within the noise of starting a process.
@row(aim=1 / 1.1)
def score_size(setting: Setting) -> Race:
    (dump := setting.folder / "toy.xml").write_text(w3c3.ENCYCLOPEDIA, encoding="utf-8")
    toy = w3c3.build(dump, setting.folder / "toy.w3c3")
    factor = setting.default.info()["bytes"] // toy.info()["bytes"]
    ours = scoring(setting, setting.default, *setting.words[100:102])
    peer = scoring(setting, toy, "tiger", "lion")
    return Race("`score`, one pair, whole process", f"itself, index {factor}× smaller", ours, peer)
