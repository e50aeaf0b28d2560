def advance(state, paid, in_stock, value):
    if state == 'new':
        if value > 1000:
            return 'review'
        return 'billing'
    if state == 'review':
        if paid:
            return 'packing'
        return 'billing'
    if state == 'billing':
        if paid:
            return 'packing'
        return 'closed'
    if state == 'packing':
        if in_stock:
            return 'sent'
        if value == 0:
            return 'closed'
        return 'refund'
    return 'closed'


paid = nondet_bool()
in_stock = nondet_bool()
value = nondet_int()
assume(value >= 0)
state = 'new'
while state != 'closed':
    state = advance(state, paid, in_stock, value)
print(state)
