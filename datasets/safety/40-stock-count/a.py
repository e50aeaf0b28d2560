def restock(held: int, crates: int, ordered: int):
    assume(held <= 60000)
    assume(crates <= 230)
    held += crates * 24
    missing = 0
    if ordered > held:
        missing = ordered - held
        ordered = held
    held -= ordered
    if ordered > 0 and crates > 0:
        held -= 1
    return held, missing
