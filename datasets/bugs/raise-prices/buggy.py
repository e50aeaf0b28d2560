def raise_prices(prices, rise):
    for price in prices:
        if price < 10:
            price += rise
    return prices
