def best_gap(laps: list[int]):
    assume(len(laps) <= 3)
    best = None
    counted = 0
    for lap in laps:
        if lap > 0:
            counted += 1
            if best is None or lap < best:
                best = lap
    if counted < 1:
        return 0
    return best - 60
