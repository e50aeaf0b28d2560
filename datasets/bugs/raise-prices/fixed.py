def raise_prices(prices, rise):
    for i, price in enumerate(prices):
        if price < 10:
            prices[i] += rise
    return prices
