start = int(input())
for n in range(start, 0):
    print(n)
print('Go')
