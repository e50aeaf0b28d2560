def tally_votes(votes):
    tally = {}
    for name in votes:
        tally[name] = tally[name] + 1
    return tally
