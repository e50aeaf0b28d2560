def turn(position: int, step: int):
    assume(0 <= position < 5)
    assume(1 <= step <= 5)
    while position != 0:
        position = (position + step) % 5
    return position
