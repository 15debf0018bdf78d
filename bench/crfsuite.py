"""Trains python-crfsuite on spaced text and cuts a test set with it: crfsuite.py ALGORITHM TRAIN TEST FOLDER.

It prints JSON: the cost of reading and training, and the words of each test sentence.
"""
import json
import os
import resource
import sys
import time
import unicodedata

import pycrfsuite

ITERATIONS = {"lbfgs": 150, "ap": 10}
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def features(text):
    """Characters within two places, the four pairs among them, the pair around, and three Unicode categories."""
    padded = "\2\2" + text.translate(NARROW) + "\3\3"
    kinds = [unicodedata.category(character) for character in padded]
    return [
        [f"c{k}={padded[i + k]}" for k in range(5)]
        + [f"p{k}={padded[i + k:i + k + 2]}" for k in range(4)]
        + [f"s={padded[i + 1]}{padded[i + 3]}", "k=" + "".join(kinds[i + 1:i + 4])]
        for i in range(len(text))
    ]


def sentences(path):
    with open(path, encoding="utf-8") as lines:
        yield from filter(None, map(str.split, lines))


def main(algorithm, train_path, test_path, folder):
    model = os.path.join(folder, "model.crfsuite")
    start = time.perf_counter()
    trainer = pycrfsuite.Trainer(algorithm, {"max_iterations": ITERATIONS[algorithm]}, verbose=False)
    for words in sentences(train_path):
        labels = "".join("S" if len(word) == 1 else "B" + "M" * (len(word) - 2) + "E" for word in words)
        trainer.append(features("".join(words)), list(labels))
    reading = time.process_time()
    trainer.train(model)
    cost = {
        "seconds": time.perf_counter() - start,
        "cpuSeconds": time.process_time(),
        "readingSeconds": reading,
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }
    tagger = pycrfsuite.Tagger()
    tagger.open(model)
    output = []
    for text in map("".join, sentences(test_path)):
        labels = tagger.tag(features(text))
        output.append("".join(" " + c if label in "BS" else c for c, label in zip(text, labels)).split())
    json.dump({**cost, "output": output}, sys.stdout)


main(*sys.argv[1:])
