def podium(first: int, second: int, third: int):
    if first < second:
        first, second = second, first
    if second < third:
        second, third = third, second
    if first < third:
        first, second = second, first
    assert first >= second >= third
    return first
