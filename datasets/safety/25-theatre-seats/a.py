def row_of(ticket):
    return (ticket - 1) // 4


def seat_of(ticket):
    return (ticket - 1) % 4


row_prices = [30, 24, 18]
seat_names = 'ABCD'
ticket = nondet_int()
upgrade = nondet_bool()
with_friend = nondet_bool()
assume(1 <= ticket <= 12)
row = row_of(ticket)
seat = seat_of(ticket)
if upgrade and row > 0:
    row -= 1
cost = row_prices[row]
seats = [seat_names[seat]]
if with_friend:
    if seat == 3 and row < 2:
        beside = seat - 1
    else:
        beside = seat + 1
    seats.append(seat_names[beside])
    cost += row_prices[row] - 5
print(row + 1, seats, cost)
