def is_leap(year):
    if year % 400 == 0:
        return True
    if year % 100 == 0:
        return False
    return year % 4 == 0


def days_in(year, month):
    if month == 2:
        if is_leap(year):
            return 29
        return 28
    if month in (4, 6, 9, 11):
        return 30
    return 31


def next_day(year: int, month: int, day: int):
    assume(1900 <= year <= 2100)
    assume(1 <= month <= 12)
    assume(1 <= day <= days_in(year, month))
    day += 1
    if day > days_in(year, month):
        day = 1
        month += 1
    if month > 12:
        month = 1
        year += 1
    assert day <= days_in(year, month)
    return year, month, day
