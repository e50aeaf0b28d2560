def tally_votes(votes):
    tally = {}
    for name in votes:
        tally[name] = tally.get(name, 0) + 1
    return tally
