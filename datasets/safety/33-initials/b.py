first = nondet_str()
last = nondet_str()
badge = '?'
if first != '' and last != '':
    badge = first[0] + last[0]
print(badge)
