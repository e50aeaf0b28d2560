def board(weights: list[int]):
    assume(len(weights) <= 4)
    load = 0
    waiting = []
    for weight in weights:
        assume(weight > 0)
        if load + weight <= 300:
            load += weight
        else:
            waiting.append(weight)
    if waiting:
        assert load + waiting[0] > 300
    return load
