def fare(stops):
    if stops > 3:
        return stops * 2
    return 5

paid = fare(4)
print(paid + 1)
