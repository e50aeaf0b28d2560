def longest_streak(games):
    best = 0
    streak = 0
    for game in games:
        if game == 'W':
            streak += 1
            best = max(best, streak)
        else:
            streak = 0
    return best
