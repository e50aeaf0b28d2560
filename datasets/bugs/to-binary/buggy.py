n = int(input())
digits = ''
while n > 0:
    bit = str(n % 2)
    digits = digits + bit
    n = n // 2
print(digits)
