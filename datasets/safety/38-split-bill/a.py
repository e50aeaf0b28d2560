def each_pays(bill: int, diners: int, guests: int):
    assume(bill >= 0)
    assume(0 <= guests <= diners)
    paying = diners - guests
    return (bill + paying - 1) // paying
