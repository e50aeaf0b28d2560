def per_tray(item):
    if item == 'bun':
        return 12
    if item == 'loaf':
        return 3
    return 6


def round_up(amount, size):
    return (amount + size - 1) // size


def baking_time(item: str, wanted: int, large: bool, cleaning: bool):
    assume(1 <= wanted <= 60)
    fits = per_tray(item)
    shelves = 3
    if large:
        fits = fits // 3
        shelves -= 1
    if cleaning:
        shelves -= 1
    trays = round_up(wanted, fits)
    batches = round_up(trays, shelves)
    minutes = batches * 25
    if batches > 4:
        minutes += 10
    return minutes
