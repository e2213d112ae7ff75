"""Time the intent brain on sentences that it was not trained on, with and without the encoder."""

import statistics
import time

from mishu.config.settings import Embedding
from mishu.config.tuning import Tuning
from mishu.intent.entities import Evidence
from mishu.intent.loading import load_brain
from mishu.intent.training.dataset import NOW, split


def main() -> None:
    _, held = split([], variants=0, seed=1)
    for name, enabled in (("with the encoder", True), ("on words alone", False)):
        reader = load_brain(Embedding(enabled=enabled), Tuning()).reader
        times = []
        for sample in held[::2]:
            began = time.perf_counter()
            reader.read(sample.example.text, sample.context, NOW, sample.evidence)
            times.append((time.perf_counter() - began) * 1000)
        slow = statistics.quantiles(times, n=20)[-1]
        print(
            f"{name}: median {statistics.median(times):.1f} ms, p95 {slow:.1f} ms, of {len(times)}"
        )
        for repeats in (110, 440):
            text, began = f"找一下关于{'预算复核供应商比价' * repeats}的邮件", time.perf_counter()
            reader.read(text, "idle", NOW, Evidence())
            print(f"  {len(text)} characters: {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    main()
