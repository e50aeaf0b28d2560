def judged(scores: list[int]):
    assume(len(scores) <= 4)
    if len(scores) < 3:
        return 0
    kept = sum(scores) - max(scores) - min(scores)
    return kept // (len(scores) - 2)
