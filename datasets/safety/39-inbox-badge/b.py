def badge(unread: int):
    shown = unread
    if unread > 99:
        shown = '99+'
    if unread < 100:
        shown = shown + 1
    return shown
