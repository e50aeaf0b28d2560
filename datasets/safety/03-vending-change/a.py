price = nondet_int()
paid = nondet_int()
has_twenties = nondet_bool()
assume(5 <= price <= 200)
assume(price <= paid <= 300)
assume(price % 5 == 0)
assume(paid % 5 == 0)
owed = paid - price
coins = []
fifties = owed // 50
owed -= fifties * 50
if has_twenties:
    if owed >= 40:
        coins.append(20)
        owed -= 20
    if owed >= 20:
        coins.append(20)
        owed -= 20
while owed >= 10:
    coins.append(10)
    owed -= 10
if owed > 0:
    coins.append(5)
    owed -= 5
returned = fifties * 50 + sum(coins)
assert price + returned == paid
print(fifties, coins)
