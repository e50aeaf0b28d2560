coupons = {'TEN': 10, 'FIVE': 5}
code = nondet_str()
total = nondet_int()
assume(total > 0)
saving = 0
if code == 'TEN' or code == 'FIVE':
    saving = coupons[code]
elif code == 'VIP' and total >= 80:
    saving = coupons.get('VIP')
if saving < total:
    total -= saving
print(total)
