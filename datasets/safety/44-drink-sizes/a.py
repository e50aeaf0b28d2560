prices = {'small': 2, 'medium': 3, 'large': 4}
millilitres = nondet_int()
refill = nondet_bool()
assume(millilitres > 0)
size = 'none'
if millilitres < 250:
    size = 'small'
elif millilitres < 400:
    size = 'medium'
elif millilitres > 399:
    size = 'large'
cost = prices[size]
if refill:
    cost -= 1
print(size, cost)
