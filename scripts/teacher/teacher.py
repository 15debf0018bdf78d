"""Fine-tunes an encoder to cut words, and has it label raw text. docs/models.md gives the steps.

    python teacher.py train WORK    learns from WORK/lessons.txt, and writes or updates WORK/teacher.pt
    python teacher.py label WORK    cuts each line of WORK/raw.txt that WORK/labelled.txt does not hold yet
    python teacher.py weigh WORK    likewise from WORK/hard.txt to WORK/weighed.txt, with the log odds of a cut after each unit

A lesson is a line of folded words with spaces between them. Columns of tags, one tag to a word, may follow after tabs,
and the teacher then writes such columns too. The word lists in WORK/lists are hints. Needs torch and transformers.
"""

import random
import re
import sys
from functools import partial
from itertools import zip_longest
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic
from torch.nn.functional import cross_entropy
from transformers import AutoModel, AutoTokenizer

ENCODER = "google-bert/bert-base-chinese"
LAYERS, FROZEN_LAYERS = 8, 2
LEARNING_RATE, NEW_LAYER_RATE = 8e-5, 1e-3
BATCH_UNITS, LINES_PER_SAVE = 640, 4000
HAS_BFLOAT16 = torch.backends.cpu.get_cpu_capability() == "AVX512"  # Older processors only emulate it, slowly.
LONGEST_HINT = 5
B, M, E, S = range(4)
IGNORED = -100
UNIT = re.compile(r"[a-z]+|\d+(?:\.\d+)?|\S")
QUOTES = str.maketrans("“”‘’—…", '""\'\'-.')  # The encoder's vocabulary lacks these.


class Reader:
    """Turns lines into the encoder's input: an id for each unit, and where it stands in the listed words."""

    def __init__(self, work):
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        self.ids = self.tokenizer.get_vocab()
        paths = sorted((work / "lists").iterdir())
        self.width = len(paths) * 3 * (LONGEST_HINT - 1)
        self.lists_of = {}
        for number, path in enumerate(paths):
            for word in path.read_text().split():
                for end in range(2, len(word)):
                    self.lists_of.setdefault(word[:end], ())
                self.lists_of[word] = (*self.lists_of.get(word, ()), number)

    def id_of(self, unit):
        if unit not in self.ids:
            self.ids[unit] = self.tokenizer.encode(unit.translate(QUOTES))[1]
        return self.ids[unit]

    def batch(self, lines):
        ids = np.zeros((len(lines), max(map(len, lines)) + 2), np.int64)
        hints = np.zeros((*ids.shape, self.width), np.float32)
        for row, units in enumerate(lines):
            ids[row, : len(units) + 2] = [self.id_of(unit) for unit in ("[CLS]", *units, "[SEP]")]
            for start, word in enumerate(units):
                for end in range(start + 1, len(units)):
                    word += units[end]
                    if word not in self.lists_of:
                        break
                    for number in self.lists_of[word]:
                        column = 3 * (number * (LONGEST_HINT - 1) + min(end - start, LONGEST_HINT - 1) - 1)
                        hints[row, start + 1, column + B] = hints[row, end + 1, column + E] = 1
                        hints[row, start + 2 : end + 1, column + M] = 1
        return torch.from_numpy(ids), torch.from_numpy(hints)


class Teacher(nn.Module):
    def __init__(self, hint_width, tag_sets):
        super().__init__()
        encoder = AutoModel.from_pretrained(ENCODER, num_hidden_layers=LAYERS, attention_probs_dropout_prob=0.0)
        self.embeddings, self.layers = encoder.embeddings, encoder.encoder.layer
        self.embeddings.requires_grad_(False)
        self.layers[:FROZEN_LAYERS].requires_grad_(False)
        size = encoder.config.hidden_size
        self.tag_sets, self.widths = tag_sets, [4, *map(len, tag_sets)]
        self.new = nn.ModuleDict({"hints": nn.Linear(hint_width, size, False), "labels": nn.Linear(size, sum(self.widths))})
        nn.init.zeros_(self.new.hints.weight)

    def forward(self, ids, hints):
        states, mask = self.embeddings(ids), (ids > 0)[:, None, None]
        for number, layer in enumerate(self.layers):
            states = layer(states + self.new.hints(hints) if number == FROZEN_LAYERS else states, mask)
        return self.new.labels(states)[:, 1:-1].float().split(self.widths, 2)


def batches_of(lines, size):
    """The lines' numbers, in groups of about one length, so that little time goes on padding."""
    batches = [[]]
    for number in sorted(range(len(lines)), key=lambda number: len(lines[number])):
        if len(batches[-1]) * (len(lines[number]) + 2) >= size:
            batches.append([])
        batches[-1].append(number)
    return batches


def read_lessons(work):
    """Passes, which blank lines part, of lines, of columns."""
    passes = (work / "lessons.txt").read_text().strip().split("\n\n")
    return [[[column.split() for column in line.split("\t")] for line in lines.split("\n")] for lines in passes]


def tag_sets_of(passes):
    columns = zip_longest(*(line[1:] for lines in passes for line in lines), fillvalue=())
    return [sorted({tag for tags in column for tag in tags}) for column in columns]


def labels_of(line, tag_sets):
    """For each unit, its place in its word, and its word's tags."""
    labels = []
    for word, *tags in zip(*line):
        size = len(UNIT.findall(word))
        numbers = [tag_set.index(tag) if tag else IGNORED for tag_set, tag in zip_longest(tag_sets, tags)]
        labels += [[place, *numbers] for place in ([S] if size == 1 else [B, *[M] * (size - 2), E])]
    return torch.tensor(labels)


def train(work, reader, teacher):
    batches = []
    for lines in read_lessons(work):
        random.shuffle(lines)
        groups = batches_of([UNIT.findall(" ".join(line[0])) for line in lines], BATCH_UNITS)
        batches += [[lines[number] for number in group] for group in random.sample(groups, len(groups))]
    groups = [{"params": teacher.layers[FROZEN_LAYERS:].parameters()}, {"params": teacher.new.parameters()}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [LEARNING_RATE, NEW_LAYER_RATE], len(batches), pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
    )
    teacher.train()
    for step, lines in enumerate(batches):
        labels = nn.utils.rnn.pad_sequence([labels_of(line, teacher.tag_sets) for line in lines], True, IGNORED)
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            columns = teacher(*reader.batch([UNIT.findall(" ".join(line[0])) for line in lines]))
        losses = [cross_entropy(scores.mT, truth, reduction="sum") for scores, truth in zip(columns, labels.unbind(2))]
        loss = sum(losses) / (labels[..., 0] != IGNORED).sum()
        loss.backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % 50 == 0:
            print(f"step {step} of {len(batches)}: loss {loss.item():.3f}", flush=True)
    torch.save(teacher.state_dict(), work / "teacher.pt")


def best_cuts(scores):
    """Whether a word ends at each unit, on the best path through the labels."""
    closed, opened = (0.0, ()), (-np.inf, ())
    for score in scores:
        closed, opened = (
            max((closed[0] + score[S], (*closed[1], True)), (opened[0] + score[E], (*opened[1], True))),
            max((closed[0] + score[B], (*closed[1], False)), (opened[0] + score[M], (*opened[1], False))),
        )
    return closed[1]


def describe(units, columns, tag_sets):
    """One line's words and tags, as in a lesson."""
    ends = [end for end, cut in enumerate(best_cuts(columns[0][: len(units)].tolist()), 1) if cut]
    spans = [slice(start, end) for start, end in zip([0, *ends], ends)]
    tags = [[names[scores[span].sum(0).argmax()] for span in spans] for scores, names in zip(columns[1:], tag_sets)]
    return "\t".join(map(" ".join, [["".join(units[span]) for span in spans], *tags]))


def describe_odds(units, columns, _):
    """One line's units, each tagged with the log odds that a word ends there."""
    scores = columns[0][: len(units)]
    odds = np.logaddexp(scores[:, E], scores[:, S]) - np.logaddexp(scores[:, B], scores[:, M])
    return " ".join(units) + "\t" + " ".join(f"{value:.1f}" for value in odds)


@torch.inference_mode()
def label(source, target, describe_line, work, reader, teacher):
    torch.backends.quantized.engine = "onednn"
    quantize_dynamic(teacher.eval().layers, {nn.Linear: per_channel_dynamic_qconfig}, inplace=True)
    with open(work / target, "a+") as output:
        output.seek(0)
        waiting = (work / source).read_text().splitlines()[len(output.readlines()) :]
        for start in range(0, len(waiting), LINES_PER_SAVE):
            lines = [UNIT.findall(line) for line in waiting[start : start + LINES_PER_SAVE]]
            results = [""] * len(lines)
            for group in batches_of(lines, BATCH_UNITS):
                ids, hints = reader.batch([lines[number] for number in group])
                for number, *columns in zip(group, *(scores.numpy() for scores in teacher(ids, hints))):
                    results[number] = describe_line(lines[number], columns, teacher.tag_sets)
            print(*results, sep="\n", file=output, flush=True)


if __name__ == "__main__":
    random.seed(1)
    torch.manual_seed(1)
    folder = Path(sys.argv[2])
    hint_reader = Reader(folder)
    model = Teacher(hint_reader.width, tag_sets_of(read_lessons(folder)))
    if sys.argv[1] != "train" or (folder / "teacher.pt").exists():
        model.load_state_dict(torch.load(folder / "teacher.pt"))
    jobs = {
        "train": train,
        "label": partial(label, "raw.txt", "labelled.txt", describe),
        "weigh": partial(label, "hard.txt", "weighed.txt", describe_odds),
    }
    jobs[sys.argv[1]](folder, hint_reader, model)
