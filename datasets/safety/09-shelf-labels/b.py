def label(code: str, chilled: bool):
    assume(1 <= len(code) <= 4)
    prefix = 'A-'
    if chilled:
        prefix = 'B-'
    if code.startswith(prefix[0]):
        text = code
    else:
        text = prefix + code
    assert text[:2] == prefix
    return text
