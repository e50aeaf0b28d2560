def row_totals(rows):
    totals = []
    total = 0
    for row in rows:
        for value in row:
            total += value
        totals.append(total)
    return totals
