def grade(mark: int):
    assume(0 <= mark < 100)
    letters = ['E', 'D', 'C', 'B', 'A']
    band = mark // 20
    return letters[band]
