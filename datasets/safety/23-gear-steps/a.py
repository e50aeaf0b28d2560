teeth = nondet_int()
step = teeth % 7 - 3
if step >= 0:
    step += 1
print(840 // step)
