def medal(points):
    if points >= 90:
        return 'gold'
    elif points >= 70:
        return 'silver'
    else:
        return 'none'
