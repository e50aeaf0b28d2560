def three_fastest(times):
    if len(times) < 2:
        return times
    times = times.sort()
    return times[:3]
