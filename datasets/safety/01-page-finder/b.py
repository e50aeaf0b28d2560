wanted = nondet_int()
assume(1 <= wanted <= 12)
low = 1
high = 12
while low < high:
    middle = (low + high) // 2
    if middle == wanted:
        low = middle
        high = middle
    elif middle < wanted:
        low = middle + 1
    else:
        high = middle - 1
print(low)
