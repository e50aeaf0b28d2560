left = nondet_int()
arrived = nondet_int()
distance = nondet_int()
stopped = nondet_bool()
assume(0 <= left <= 23)
assume(0 <= arrived <= 23)
assume(distance > 0)
hours = arrived - left
if hours <= 0:
    hours += 24
if stopped and hours > 0:
    hours -= 1
print(distance // hours)
