first = nondet_str()
last = nondet_str()
badge = '?'
if first != '' or last != '':
    badge = first[0] + last[0]
print(badge)
