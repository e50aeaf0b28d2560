def blend(dark: int, light: int):
    assume(dark <= light)
    middle = dark + (light - dark + 1) // 2
    if middle < 16:
        return 16
    return middle
