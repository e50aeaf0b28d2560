total = 0
price = int(input())
while price != 0:
    price = int(input())
    total += price
print(total)
