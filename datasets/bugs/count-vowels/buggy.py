text = input()
count = 0
for letter in text:
    if letter in 'aeiou':
        count += 1
print(count)
