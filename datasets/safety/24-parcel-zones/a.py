def zone_of(postcode):
    if postcode.startswith('N'):
        return 'north'
    if postcode.startswith('IS'):
        return 'islands'
    return 'south'


def band_of(kilos):
    if kilos <= 2:
        return 0
    if kilos <= 10:
        return 1
    return 2


def quote(postcode: str, kilos: int, express: bool):
    assume(kilos > 0)
    rates = {'north': [4, 7, 12], 'south': [3, 6, 10], 'islands': [9, 15]}
    extras = {'north': 5, 'south': 4}
    zone = zone_of(postcode)
    if kilos > 30:
        return 0
    if zone == 'islands' and kilos >= 11:
        return 0
    cost = rates[zone][band_of(kilos)]
    if express and zone in extras:
        cost += extras[zone]
    return cost
