def mix(samples: list[int], quiet: bool):
    assume(len(samples) <= 2)
    level = 0
    for sample in samples:
        if sample >= 16384:
            sample = 16383
        elif sample < -16384:
            sample = -16384
        level += sample
    if quiet:
        level = level // 4
    return level
