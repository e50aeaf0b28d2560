def last_load(lorries: list[int]):
    assume(len(lorries) <= 3)
    for tonnes in lorries:
        assume(1 <= tonnes <= 12)
    i = 0
    load = 0
    while i < len(lorries):
        load = 0
        while i < len(lorries) and load + lorries[i] < 12:
            load += lorries[i]
            i += 1
    return load
