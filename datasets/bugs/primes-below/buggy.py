def primes_below(limit):
    primes = []
    is_prime = True
    for n in range(2, limit):
        for p in primes:
            if n % p == 0:
                is_prime = False
        if is_prime:
            primes.append(n)
    return primes
