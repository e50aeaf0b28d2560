balance = nondet_int()
amount = nondet_int()
member = nondet_bool()
assume(balance >= 0)
assume(amount > 0)
fee = 2
if member or amount >= 50:
    fee = 0
paid = 0
if amount + fee <= balance:
    balance -= amount + fee
    paid = amount
assert balance >= 0
print(paid, balance)
