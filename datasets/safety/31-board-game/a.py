def move(square, roll):
    square += roll
    if square > 9:
        square = 18 - square
    return square


def prize(square):
    prizes = [0, 0, 1, 0, 2, 0, 0, 3, 0, 5]
    return prizes[square]


start = nondet_int()
first = nondet_int()
second = nondet_int()
assume(0 <= start <= 3)
assume(1 <= first <= 6)
assume(1 <= second <= 6)
square = move(start, first)
if square == 4:
    square = 1
if first != second:
    square = move(square, second)
points = prize(square)
if first == 6:
    points += 1
print(square, points)
