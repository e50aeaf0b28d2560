def reading(history: list[int], days_ago: int):
    if days_ago < 0:
        return 0
    if len(history) < days_ago:
        return 0
    return history[-1 - days_ago]
