def columns(heading: str, page: int):
    assume(len(heading) <= 4)
    assume(20 <= page <= 80)
    text = heading
    if heading.startswith('#'):
        text = heading[1:]
    width = len(text)
    if len(heading) == 0:
        width = 8
    across = page // width
    return min(across, 10)
