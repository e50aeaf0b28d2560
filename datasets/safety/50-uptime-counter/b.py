def seconds_up(days: int, hours: int):
    assume(0 <= days < 24855)
    assume(0 <= hours <= 23)
    seconds = days * 86400
    return seconds + hours * 3600
