units = nondet_int()
rate = None
if units < 120:
    rate = 2
if units > 120:
    rate = 3
print(units * rate)
