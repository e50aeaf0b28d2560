size = int(input())
row = 1
column = 1
while row <= size:
    cells = []
    while column <= size:
        cells.append(str(row * column))
        column += 1
    print(' '.join(cells))
    row += 1
