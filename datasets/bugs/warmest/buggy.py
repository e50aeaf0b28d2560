def warmest(temperatures):
    best = 0
    for degrees in temperatures:
        if degrees > best:
            best = degrees
    return best
