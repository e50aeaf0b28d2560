def merge(left: list[int], right: list[int]):
    assume(len(left) <= 3)
    assume(len(right) <= 2)
    merged = []
    i = 0
    j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]
