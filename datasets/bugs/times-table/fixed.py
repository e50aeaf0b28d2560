size = int(input())
row = 1
while row <= size:
    cells = []
    column = 1
    while column <= size:
        cells.append(str(row * column))
        column += 1
    print(' '.join(cells))
    row += 1
