def row_totals(rows):
    totals = []
    for row in rows:
        total = 0
        for value in row:
            total += value
        totals.append(total)
    return totals
