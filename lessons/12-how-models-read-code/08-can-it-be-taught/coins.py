coins = 2
for prize in [5, 1]:
    coins = coins + prize
    print(coins)
