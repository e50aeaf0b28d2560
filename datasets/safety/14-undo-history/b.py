def edit(keys: str):
    assume(len(keys) <= 4)
    typed = []
    count = 0
    for key in keys:
        if key != 'u':
            typed.append(key)
            count += 1
        elif len(typed) > 0:
            typed.pop()
    return typed, count
