def boxes_for(eggs: int):
    assume(eggs >= 0)
    boxes = (eggs + 4) // 6
    spare = boxes * 6 - eggs
    assert 0 <= spare < 6
    return boxes
