def middle_item(items):
    if not items:
        return None
    position = len(items) // 2
    return items[position]
