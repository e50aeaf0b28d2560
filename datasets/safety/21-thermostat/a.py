def clamp(value, least, most):
    if value < least:
        return least
    if value > most:
        return most
    return value


def power_for(gap):
    if gap <= 0:
        return 0
    if gap < 4:
        return gap * 10
    return 40 + gap


sensor = nondet_int()
target = nondet_int()
away = nondet_bool()
boost = nondet_bool()
assume(5 <= target <= 30)
room = clamp(sensor, -40, 60)
if away:
    target -= 4
power = power_for(target - room)
if boost and power > 0:
    power += 17
if room > 45:
    print('alarm')
print(clamp(power, 0, 100))
