degrees = nondet_int()
sign = '+'
if degrees < 0:
    sign = '-'
    degrees = 0 - max(degrees, -128)
print(sign, degrees)
