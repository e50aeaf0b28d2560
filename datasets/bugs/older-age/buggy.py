first = input()
second = input()
if first > second:
    print(first)
else:
    print(second)
