stairs = nondet_int()
assume(0 <= stairs <= 24)
while stairs > 0:
    if stairs > 4:
        stairs -= 4
    else:
        stairs -= stairs % 4
print(stairs)
