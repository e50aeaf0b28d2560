def weekend_days(days):
    count = 0
    for day in days:
        if day == 6 or day == 7:
            count += 1
    return count
