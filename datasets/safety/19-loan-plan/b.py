def fee_for(amount):
    if amount >= 1000:
        return 0
    if amount >= 500:
        return 10
    return 25


price = nondet_int()
deposit = nondet_int()
months = nondet_int()
holiday = nondet_int()
assume(100 <= price <= 5000)
assume(0 <= deposit < price)
assume(3 <= months <= 24)
assume(0 <= holiday <= 4)
owed = price - deposit
owed += fee_for(owed)
if months < 6:
    holiday = min(holiday, 2)
payments = months - holiday
monthly = owed // payments
last = monthly + owed % payments
if last > 400:
    print('refer')
else:
    print(monthly, last)
