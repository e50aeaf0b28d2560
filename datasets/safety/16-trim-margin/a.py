def trim(text: str):
    assume(len(text) <= 4)
    while text.startswith(' ') or text.startswith('--'):
        if text[0] == ' ':
            text = text[1:]
        elif len(text) > 2:
            text = text[2:]
    return text
