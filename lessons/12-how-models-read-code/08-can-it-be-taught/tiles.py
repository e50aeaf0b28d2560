wall = 17 * 13
boxes, loose = divmod(wall, 12)
if loose:
    boxes += 1
print(boxes)
