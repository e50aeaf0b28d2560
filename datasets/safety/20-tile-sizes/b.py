def tile_size(width: int, depth: int):
    assume(0 <= width <= 6)
    assume(0 <= depth <= 6)
    if width * depth == 0:
        return 0
    while width != depth:
        if width > depth:
            width -= depth
        else:
            depth -= width
    return width
