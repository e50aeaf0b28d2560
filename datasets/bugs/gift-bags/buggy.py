def pack(gift, bag=[]):
    bag.append(gift)
    bag.append('card')
    return bag


def gift_bags(gifts):
    bags = []
    for gift in gifts:
        bags.append(pack(gift))
    return bags
