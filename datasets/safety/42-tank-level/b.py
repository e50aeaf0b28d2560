def fill(level, gap, fast):
    if fast and gap >= 6:
        return level + 6
    if gap >= 3:
        return level + 3
    if fast and gap >= 1:
        return level + 2
    return level + 1


def drain(level, gap):
    if gap >= 4:
        return level - 4
    return level - 2


def settle(level: int, target: int, fast: bool):
    assume(0 <= level <= 12)
    assume(4 <= target <= 10)
    pumped = False
    while level != target:
        if level < target:
            level = fill(level, target - level, fast)
            pumped = True
        else:
            level = drain(level, level - target)
    return level, pumped
