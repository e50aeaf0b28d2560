hour = nondet_int()
assume(0 <= hour <= 23)
shown = hour
if hour > 12:
    shown = hour - 12
if hour == 0:
    shown = 12
assert 1 <= shown <= 12
