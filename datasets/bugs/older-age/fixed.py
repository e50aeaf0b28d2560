first = input()
second = input()
if int(first) > int(second):
    print(first)
else:
    print(second)
