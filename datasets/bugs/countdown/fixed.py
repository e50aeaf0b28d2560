start = int(input())
for n in range(start, 0, -1):
    print(n)
print('Go')
