def diagonal_grid(size):
    grid = [[0] * size for _ in range(size)]
    for i in range(size):
        grid[i][i] = 1
    return grid
