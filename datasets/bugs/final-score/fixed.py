def final_score(results):
    score = 0

    def award(points):
        nonlocal score
        score += points

    for result in results:
        if result != 'loss':
            award(3 if result == 'win' else 1)
    return score
