health = nondet_int()
damage = nondet_int()
shield = nondet_bool()
potion = nondet_bool()
if shield:
    damage = damage // 2
if damage >= health:
    health = 0
else:
    health -= damage
if potion and health > 0:
    if health > 216:
        health = 255
    else:
        health += 40
print(health)
