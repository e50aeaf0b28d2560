def room_for(people):
    if people == 1:
        return ('single', 60)
    if people == 2:
        return ('double', 90)
    if people <= 5:
        return ('family', 140)
    return None


def discount(nights):
    if nights >= 7:
        return 30
    return 0


adults = nondet_int()
nights = nondet_int()
child = nondet_bool()
assume(1 <= adults <= 6)
assume(1 <= nights <= 14)
people = adults
if child:
    people += 1
if adults > 5:
    print('please call')
else:
    room = room_for(people)
    cost = room[1] * nights - discount(nights)
    print(room[0], cost)
