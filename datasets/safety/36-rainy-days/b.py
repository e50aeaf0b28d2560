def wet_average(rainfall: list[int]):
    assume(len(rainfall) <= 4)
    total = 0
    wet = 0
    for millimetres in rainfall:
        assume(millimetres >= 0)
        if millimetres > 0:
            total += millimetres
            wet += 1
    if len(rainfall) == 0:
        return 0
    return total // wet
