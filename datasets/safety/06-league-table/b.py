def points_for(won, drawn):
    return 3 * won + drawn


def percent(part, whole):
    return 100 * part // whole


won = nondet_int()
drawn = nondet_int()
lost = nondet_int()
cancelled = nondet_int()
assume(0 <= won <= 6)
assume(0 <= drawn <= 6)
assume(0 <= lost <= 6)
assume(0 <= cancelled <= 6)
played = won + drawn + lost
listed = played + cancelled
points = points_for(won, drawn)
report = [points]
if listed > 0:
    report.append(percent(played, listed))
if played >= 5:
    report.append(percent(points, 3 * played))
    if won != drawn:
        report.append(percent(won, won + lost))
print(report)
