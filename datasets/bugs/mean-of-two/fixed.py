first = int(input())
second = int(input())
mean = (first + second) / 2
print(mean)
