total = 0
price = int(input())
while price != 0:
    total += price
    price = int(input())
print(total)
