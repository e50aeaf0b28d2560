def warmest(temperatures):
    best = temperatures[0]
    for degrees in temperatures:
        if degrees > best:
            best = degrees
    return best
