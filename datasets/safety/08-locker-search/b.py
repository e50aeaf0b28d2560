def find(lockers, key):
    for position in range(len(lockers)):
        if lockers[position] == key:
            return position
    return None


def locker_number(lockers: list[int], key: int):
    assume(len(lockers) <= 4)
    if key not in lockers + [0]:
        return 0
    return find(lockers, key) + 101
