def reverse_list(items):
    left = 0
    right = len(items) - 1
    while left < right:
        items[left] = items[right]
        items[right] = items[left]
        left += 1
        right -= 1
    return items
