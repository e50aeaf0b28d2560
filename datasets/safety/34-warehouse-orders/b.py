def take(stock, wanted):
    if wanted <= stock:
        return stock - wanted, wanted
    return 0, stock


shelf = nondet_int()
store = nondet_int()
assume(0 <= shelf <= 12)
assume(store >= 0)
opening = shelf + store
sold = 0
for day in range(2):
    wanted = nondet_int()
    assume(wanted > 0)
    shelf, given = take(shelf, wanted)
    sold += given
    if shelf < 3:
        store, moved = take(store, 11)
        shelf += moved
    assert shelf <= 12
assert shelf + store + sold == opening
print(shelf, store, sold)
