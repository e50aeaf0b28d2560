def hit_value(level):
    if level >= 5:
        return 100
    if level >= 3:
        return 50
    return 20


def bonus_for(hits, flawless):
    bonus = 0
    if hits >= 10:
        bonus += 250
    if flawless:
        bonus += 500
    return bonus


def end_of_round(score: int, hits: int, level: int, flawless: bool):
    assume(0 <= score <= 30000)
    assume(0 <= hits <= 20)
    assume(1 <= level <= 5)
    gained = hits * hit_value(level)
    gained += bonus_for(hits, flawless)
    if level == 5 and hits > 0:
        gained += 100
    if hits == 0:
        gained -= 50
    score += gained
    return max(score, 0)
