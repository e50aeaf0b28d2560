age = int(input())
if age < 5:
    price = 0
elif age < 18:
    price = 6
else:
    price = 12
print(price)
