def medal(points):
    if points >= 70:
        return 'silver'
    elif points >= 90:
        return 'gold'
    else:
        return 'none'
