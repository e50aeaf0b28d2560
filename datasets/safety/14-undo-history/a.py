def edit(keys: str):
    assume(len(keys) <= 4)
    typed = []
    count = 0
    for key in keys:
        if key != 'u':
            typed.append(key)
            count += 1
        elif count > 0:
            typed.pop()
    return typed, count
