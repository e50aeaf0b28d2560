def has_negative(numbers):
    for number in numbers:
        if number < 0:
            return True
    return False
